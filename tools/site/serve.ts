import { serve } from "./server.ts";

const port = process.argv[2] ?? "";
try {
    console.log(`waka is at ${(await serve(Number(port))).address}  Ctrl-C ends this.`);
} catch (error) {
    console.error(`Port ${port}: ${(error as Error).message}\n  Choose another, as in \`tools/web 8081\`.`);
    process.exit(2);
}
