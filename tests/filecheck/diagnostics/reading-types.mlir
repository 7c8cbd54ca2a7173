// RUN: torch-opt --split-input-file --verify-diagnostics %s

// expected-error @+1 {{unknown type '!torch.vtenser'; did you mean '!torch.vtensor'?}}
%0 = torch.prim.Uninitialized : !torch.vtenser

// -----

// expected-error @+1 {{invalid dtype 'i64' for a torch tensor; did you mean 'si64'?}}
%0 = torch.prim.Uninitialized : !torch.vtensor<[1],i64>

// -----

// expected-error @+1 {{invalid dtype 'float'}}
%0 = torch.prim.Uninitialized : !torch.vtensor<[1],float>

// -----

// expected-error @+1 {{expected a size that is '?' or from 0 to 2^63 - 1}}
%0 = torch.prim.Uninitialized : !torch.vtensor<[-2],f32>

// -----

// expected-error @+1 {{after the dtype}}
%0 = torch.prim.Uninitialized : !torch.vtensor<[1],f32,7>

// -----

// expected-error @+1 {{!torch.dict takes 2 types, not 1}}
%0 = torch.prim.Uninitialized : !torch.dict<int>

// -----

// expected-error @+1 {{f32}}
%0 = torch.prim.Uninitialized : !torch.list<f32>

// -----

// expected-error @+1 {{!other.type}}
%0 = torch.prim.Uninitialized : !torch.list<!other.type>

// -----

// expected-error @+1 {{and the sizes, or '*'}}
%0 = torch.prim.Uninitialized : !torch.vtensor<4,f32>

// -----

// expected-error @+1 {{or ']' after a size}}
%0 = torch.prim.Uninitialized : !torch.vtensor<[4 4],f32>

// -----

// expected-error @+1 {{and a dtype after the sizes}}
%0 = torch.prim.Uninitialized : !torch.vtensor<[4]>

// -----

// expected-error @+1 {{at the end of the tensor type}}
%0 = torch.prim.Uninitialized : !torch.vtensor<[4],f32 f32>
