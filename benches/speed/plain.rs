//! The baseline: rquickjs used as its documentation shows, with events as nested plain objects.

use beforehand::actions::Hurt;
use beforehand::host::{ScriptEnum, World};
use rquickjs::{Context, Ctx, Function, Object, Persistent, Runtime};

pub struct Plain {
    // Before the context, so that it is dropped first.
    listener: Persistent<Function<'static>>,
    context: Context,
}

impl Plain {
    pub fn new(setup: &str, listener: &str) -> Self {
        let context = Context::full(&Runtime::new().unwrap()).unwrap();
        let source = format!("{setup}; {listener}");
        let listener =
            context.with(|ctx| Persistent::save(&ctx, ctx.eval::<Function, _>(source).unwrap()));
        Self { listener, context }
    }

    pub fn with<R>(
        &self,
        body: impl for<'js> FnOnce(Ctx<'js>, Function<'js>) -> rquickjs::Result<R>,
    ) -> R {
        self.context.with(|ctx| body(ctx.clone(), self.listener.clone().restore(&ctx)?)).unwrap()
    }

    /// Builds the event, calls the listener, and reads back the damage unless it cancelled.
    pub fn hurt(&self, world: &dyn World, hurt: &Hurt) -> Option<f64> {
        self.with(|ctx, listener| {
            let entity = Object::new(ctx.clone())?;
            entity.set("id", hurt.target.to_string())?;
            entity.set("typeId", world.entity(hurt.target).unwrap().kind.id().as_str())?;
            let source = Object::new(ctx.clone())?;
            source.set("cause", hurt.source.cause.spelling())?;
            let event = Object::new(ctx)?;
            event.set("hurtEntity", entity)?;
            event.set("damageSource", source)?;
            event.set("damage", hurt.amount)?;
            event.set("cancel", false)?;
            listener.call::<_, ()>((event.clone(),))?;
            if event.get("cancel")? { Ok(None) } else { event.get("damage").map(Some) }
        })
    }
}
