export const source = "real";
