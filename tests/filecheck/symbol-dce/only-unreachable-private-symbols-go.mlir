// RUN: torch-opt --symbol-dce --allow-unregistered-dialect %s | filecheck %s

// CHECK: func.func @main
func.func @main() attributes {hooks = [{exit = @in_an_attribute}], other = #other.ref<@in_unknown_text>} {
  call @called() : () -> ()
  return
}
// CHECK: func.func private @called
func.func private @called() {
  call @called_in_turn() : () -> ()
  return
}
// CHECK: func.func private @called_in_turn
func.func private @called_in_turn()
// CHECK: func.func private @in_an_attribute
func.func private @in_an_attribute()
// CHECK: func.func private @in_unknown_text
func.func private @in_unknown_text()

// CHECK-NOT: @dead
func.func private @dead_declaration()
func.func private @dead_ping() {
  call @dead_pong() : () -> ()
  return
}
func.func private @dead_pong() {
  call @dead_ping() : () -> ()
  call @called() : () -> ()
  return
}

// CHECK: func.func @public_and_unused
func.func @public_and_unused() {
  return
}
