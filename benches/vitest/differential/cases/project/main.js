import { greet } from "./replaced.js";

const greeting = greet;
export const report = () => greeting();
export let count = 0;
export const raise = () => void count++;
