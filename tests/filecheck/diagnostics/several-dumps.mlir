// RUN: not torch-opt %s 2>&1 | filecheck %s
// RUN: torch-opt --split-input-file %s

// CHECK: error: redefinition of symbol named 'f'; the file holds several IR dumps, so pass --split-input-file

// -----// IR Dump Before CSE (cse) //----- //
func.func private @f()

// -----// IR Dump After CSE (cse) //----- //
func.func private @f()
