// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-engine.yml#L11

class Purse {
  static #minted;
  static {
    Purse.#minted = 40;
  }
  #coins = Purse.#minted + 2;
  static count(value) {
    return #coins in value ? value.#coins : "not a purse";
  }
}
console.log(`${Purse.count(new Purse())}, ${Purse.count({})}`);

//> 42, not a purse
