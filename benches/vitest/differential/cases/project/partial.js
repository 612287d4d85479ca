export const half = (n) => n / 2;
export const kept = "kept";
