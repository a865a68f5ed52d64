// `import "n-queens-visualiser/lab"` exports nothing. It gives `checkProgram` and `mode="program"`
// their lab, which they would otherwise fetch from beside the script.

export {};
