import * as vscode from "vscode";

/** All the debugging is in `waka dap`. This only starts it, in the project's folder. */
export function activate(context: vscode.ExtensionContext): void {
    context.subscriptions.push(
        vscode.debug.registerDebugAdapterDescriptorFactory("waka", {
            createDebugAdapterDescriptor({ workspaceFolder }) {
                const program = vscode.workspace
                    .getConfiguration("waka", workspaceFolder)
                    .get("path", "waka");
                const options = workspaceFolder && { cwd: workspaceFolder.uri.fsPath };
                return new vscode.DebugAdapterExecutable(program, ["dap"], options);
            },
        }),
    );
}
