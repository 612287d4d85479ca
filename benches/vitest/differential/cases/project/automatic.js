export const price = () => 3;
export const fruit = ["apple"];
export const nested = { size: 1, weigh: () => 2 };
export class Shop {
  open() {
    return true;
  }
}
