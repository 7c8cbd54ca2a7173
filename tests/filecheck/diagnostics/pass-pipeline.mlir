// RUN: not torch-opt --pass-pipeline='builtin.module(canonicalise)' %s 2>&1 | filecheck %s --check-prefix=PASS
// PASS: error: unknown pass 'canonicalise'; did you mean 'canonicalize'?

// RUN: not torch-opt --pass-pipeline='builtin.module(func.fun(cse))' %s 2>&1 | filecheck %s --check-prefix=ANCHOR
// ANCHOR: error: passes cannot run on 'func.fun'; did you mean 'func.func'?

// RUN: not torch-opt --pass-pipeline='builtin.module(cse' %s 2>&1 | filecheck %s --check-prefix=OPEN
// OPEN: error: expected {{.*}} of 'builtin.module(cse'

// RUN: not torch-opt --convert-torch-to-linalg=partal=true %s 2>&1 | filecheck %s --check-prefix=OPTION
// OPTION: error: the pass 'convert-torch-to-linalg' has no option 'partal'

// RUN: not torch-opt --convert-torch-to-linalg=partial=maybe %s 2>&1 | filecheck %s --check-prefix=VALUE
// VALUE: error: the option 'partial' of 'convert-torch-to-linalg' takes

// RUN: not torch-opt --torch-specialize-inputs %s 2>&1 | filecheck %s --check-prefix=MISSING
// MISSING: error: the pass 'torch-specialize-inputs' needs the option 'shapes'

module {
}
