//! Players, their forms, and the scoreboard.

use beforehand::host::*;

use crate::server::Server;

impl Players for Server {
    fn online(&self) -> Vec<EntityId> {
        self.level.online.clone()
    }

    fn player(&self, id: EntityId) -> Option<PlayerInfo> {
        self.actor(id)?.player.clone()
    }

    fn cooldown(&self, id: EntityId, category: &str) -> Option<u32> {
        let end = self.actor(id)?.cooldowns.get(category);
        Some(end.map_or(0, |end| end.saturating_sub(self.level.tick) as u32))
    }
}

impl PlayersMut for Server {
    fn update(&mut self, id: EntityId, update: PlayerUpdate) {
        self.edit(id, |actor| actor.player.iter_mut().for_each(|player| player.apply(update)));
    }

    fn set_cooldown(&mut self, id: EntityId, category: &str, ticks: u32) {
        let end = self.level.tick + u64::from(ticks);
        self.edit(id, |actor| _ = actor.cooldowns.insert(category.to_owned(), end));
    }

    /// A player who comes back has their old id, since packs store it.
    fn join(&mut self, player: PlayerInfo, dimension: DimensionId, at: Vec3) -> Option<EntityId> {
        let id = if let Some((id, actor)) = self.level.away.remove(&player.name) {
            self.level.actors.insert(id, actor);
            id
        } else {
            let kind = self.catalog.entity("player")?;
            let id = self.spawn(EntityInfo { kind, dimension, location: at })?;
            self.edit(id, |it| (it.name, it.player) = (player.name.to_string(), Some(player)));
            id
        };
        self.level.online.push(id);
        Some(id)
    }
}

/// The client's answer goes to `Bridge::answer_form_with_json`.
impl Forms for Server {
    fn open(&mut self, player: EntityId, FormId(id): FormId, form: &Form) {
        self.outbox.push(match form.to_json() {
            Some(json) => format!("ModalFormRequest to {player}: {id} {json}"),
            None => format!("ShowScreen to {player}: {id} {}", form.title.plain_text()),
        });
    }

    fn close_all(&mut self, player: EntityId) {
        self.outbox.push(format!("ClientboundCloseForm to {player}"));
    }
}

impl Server {
    pub fn forget_scores(&mut self, id: EntityId) {
        for objective in self.objectives() {
            self.set_score(&objective, &Participant::Entity(id), None);
        }
    }

    /// An identity ends with its last score.
    fn prune_identities(&mut self) {
        let objectives = &self.level.objectives;
        self.level.identities.retain(|who, _| objectives.values().any(|it| it.1.contains_key(who)));
    }
}

impl Scoreboard for Server {
    fn objectives(&self) -> Vec<Name> {
        self.level.objectives.keys().cloned().collect()
    }

    fn display_name(&self, objective: &str) -> Option<Name> {
        Some(self.level.objectives.get(objective)?.0.clone())
    }

    fn score(&self, objective: &str, participant: &Participant) -> Option<i32> {
        self.level.objectives.get(objective)?.1.get(participant).copied()
    }

    fn participants(&self) -> Vec<Participant> {
        self.level.identities.keys().cloned().collect()
    }

    fn identity(&self, participant: &Participant) -> Option<u64> {
        self.level.identities.get(participant).copied()
    }

    fn displayed(&self, slot: DisplaySlot) -> Option<Displayed> {
        self.level.displayed.get(&slot).cloned()
    }
}

impl ScoreboardMut for Server {
    fn add_objective(&mut self, objective: Name, display_name: Name) {
        self.level.objectives.insert(objective, (display_name, Default::default()));
    }

    fn remove_objective(&mut self, objective: &str) {
        self.level.objectives.remove(objective);
        self.level.displayed.retain(|_, displayed| displayed.objective != objective);
        self.prune_identities();
    }

    fn set_score(&mut self, objective: &str, participant: &Participant, score: Option<i32>) {
        let Some((_, scores)) = self.level.objectives.get_mut(objective) else { return };
        if let Some(score) = score {
            scores.insert(participant.clone(), score);
            self.level.identities.entry(participant.clone()).or_insert_with(|| {
                self.level.last_identity += 1;
                self.level.last_identity
            });
        } else if scores.remove(participant).is_some() {
            self.prune_identities();
        }
    }

    fn display(&mut self, slot: DisplaySlot, displayed: Option<Displayed>) {
        self.level.displayed.remove(&slot);
        self.level.displayed.extend(displayed.map(|displayed| (slot, displayed)));
    }
}
