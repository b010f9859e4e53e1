// Loaded before the command, this stands in for a disk with as many megabytes free as the file "free" says.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { writeSync } = fs;
const free = () => Number(fs.readFileSync("free", "utf8"));

fs.promises.statfs = async () => ({ bsize: 1_048_576, bavail: free() });
fs.writeSync = (descriptor, ...rest) => {
  if (descriptor <= 2 || free() > 0) return writeSync(descriptor, ...rest);
  throw Object.assign(new Error("no space left on device"), { code: "ENOSPC", syscall: "write" });
};
syncBuiltinESMExports();
