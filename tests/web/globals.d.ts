// Debian ships Node's declarations only with its own build of Node, so its modules are untyped here.
declare module 'node:*';
declare const process: { argv: string[], env: Record<string, string>, exitCode: number };

// What the tests add to a page.
declare function refresh(count?: number, gap?: number): Promise<void>;
declare function painted(): Promise<number>;
declare function withSaveFile(change: (file: Uint8Array) => Uint8Array | void): Promise<void>;
declare function toBoard(base64: string): void;
declare var fromBoard: (bytes: number[]) => void;
declare var portEvents: string[];
declare var heard: { samples: number[], starts: number[], context?: AudioContext };
