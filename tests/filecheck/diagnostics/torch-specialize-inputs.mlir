// RUN: not torch-opt --torch-specialize-inputs='shapes=*' %s 2>&1 | filecheck %s --check-prefix=WHICH
// WHICH: error: there are 2 public functions; choose one of first, second with function=

// RUN: not torch-opt --torch-specialize-inputs='function=frist shapes=*' %s 2>&1 | filecheck %s --check-prefix=NAME
// NAME: error: no public function @frist; did you mean 'first'?

// RUN: not torch-opt --torch-specialize-inputs='function=first shapes=*;*' %s 2>&1 | filecheck %s --check-prefix=COUNT
// COUNT: error: @first has 1 arguments, but 2 shapes are given; separate them with ; and skip with *

// RUN: not torch-opt --torch-specialize-inputs='function=first shapes=f32[2,4]' %s 2>&1 | filecheck %s --check-prefix=FIT
// FIT: error: input 0: f32[2,4] does not fit its type !torch.vtensor<[?,3],f32>

// RUN: not torch-opt --torch-specialize-inputs='function=first shapes=real[2,3]' %s 2>&1 | filecheck %s --check-prefix=DTYPE
// DTYPE: error: input 0: {{.*}}'real'

// RUN: not torch-opt --torch-specialize-inputs='function=first shapes=f32[a*b<=9,3]' %s 2>&1 | filecheck %s --check-prefix=BOUND
// BOUND: error: input 0: cannot keep a bound on a*b; put it on a name

// RUN: not torch-opt --torch-specialize-inputs='function=first shapes=f32[min(a,b),3]' %s 2>&1 | filecheck %s --check-prefix=ATOM
// ATOM: error: input 0: a binding cannot hold min(

// RUN: not torch-opt --torch-specialize-inputs='function=second shapes=f32[n]' %s 2>&1 | filecheck %s --check-prefix=MUTABLE
// MUTABLE: error: input 0: a mutable !torch.tensor can be given static sizes only

func.func @first(%x: !torch.vtensor<[?,3],f32>) {
  return
}

func.func @second(%x: !torch.tensor<[?],f32>) {
  return
}
