export const greet = () => "real";
export const late = () => "real";
export const forgotten = () => "real";
export default 0;
