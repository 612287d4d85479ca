const RATES = { gold: 9, iron: 3 };

export function price(item, count = 1) {
  if (!(item in RATES)) {
    throw new Error(`unknown item ${item}`);
  }
  const each = count > 9 ? RATES[item] - 1 : RATES[item];
  return each * count;
}

export function label(kind) {
  switch (kind) {
    case "gold":
    case "iron":
      return "metal";
    case "oak":
      return "wood";
    default:
      return "other";
  }
}

export const isCheap = (item) => item === "dirt" || (item in RATES && RATES[item] < 5);

export class Purse {
  coins = 0;

  add(amounts) {
    for (const amount of amounts) {
      if (amount < 0) continue;
      else this.coins += amount;
    }
  }

  empty() {
    while (this.coins > 0) this.coins--;
  }
}
