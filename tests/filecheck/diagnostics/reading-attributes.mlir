// RUN: torch-opt --split-input-file --verify-diagnostics %s

// expected-error @+1 {{300 is out of range for 'i8'}}
%0 = torch.constant.none {a = 300 : i8}

// -----

// expected-error @+1 {{an integer type has from 1 to}}
%0 = torch.constant.none {a = 1 : i0}

// -----

// expected-error @+1 {{a number cannot have the type '!torch.int'}}
%0 = torch.constant.none {a = 1 : !torch.int}

// -----

// expected-error @+1 {{expected an integer of type 'i32', but got 1.5}}
%0 = torch.constant.none {a = 1.5 : i32}

// -----

// expected-error @+1 {{expected a float such as 1.0, or its bits in hex, but got 1}}
%0 = torch.constant.none {a = 1 : f32}

// -----

// expected-error @+1 {{expected a number}}
%0 = torch.constant.none {a = -x}

// -----

// expected-error @+1 {{undefined symbol alias '#nowhere'}}
%0 = torch.constant.none {a = #nowhere}

// -----

// expected-error @+1 {{unknown escape in string literal}}
%0 = torch.constant.none {a = "a\qb"}

// -----

// expected-error @+1 {{duplicate key 'a'}}
%0 = torch.constant.none {a = 1, a = 2}

// -----

// expected-error @+1 {{have sizes [1]}}
%0 = torch.constant.none {a = dense<[1]> : tensor<2xi8>}

// -----

// expected-error @+1 {{the rows of this list differ in their sizes}}
%0 = torch.constant.none {a = dense<[[1], [2, 3]]> : tensor<2x2xi8>}

// -----

// expected-error @+1 {{elements need a tensor type with static sizes}}
%0 = torch.constant.none {a = dense<1> : tensor<?xi8>}

// -----

// expected-error @+1 {{elements must be integers, floats or complex numbers}}
%0 = torch.constant.none {a = dense<1> : tensor<2x!torch.int>}

// -----

// expected-error @+1 {{expected an element of type 'i8'}}
%0 = torch.constant.none {a = dense<(1, 2)> : tensor<2xi8>}

// -----

// expected-error @+1 {{expected '0x' and an even number of hex digits}}
%0 = torch.constant.none {a = dense<"0xZZ"> : tensor<i8>}

// -----

// expected-error @+1 {{'tensor<2xi8>' needs 2 bytes of elements, but there are 3}}
%0 = torch.constant.none {a = dense<"0x010203"> : tensor<2xi8>}

// -----

// expected-error @+1 {{the affine map declares a name twice}}
%0 = torch.constant.none {a = affine_map<(i, i) -> (i)>}

// -----

// expected-error @+1 {{expected an affine expression}}
%0 = torch.constant.none {a = affine_map<(i) -> (i +)>}

// -----

// expected-error @+1 {{and a type after the elements}}
%0 = torch.constant.none {a = dense<1>}

// -----

// expected-error @+1 {{and a type after the resource}}
%0 = torch.constant.none {a = dense_resource<w>}

// -----

// expected-error @+1 {{use of undeclared identifier 'j'}}
%0 = torch.constant.none {a = affine_map<(i) -> (j)>}

// -----

// expected-error @+1 {{non-affine expression: '*' needs a constant or a symbol}}
%0 = torch.constant.none {a = affine_map<(i, j) -> (i * j)>}

// -----

// expected-error @+1 {{constant too large for index}}
%0 = torch.constant.none {a = affine_map<() -> (9223372036854775808)>}

// -----

// expected-error @+1 {{after the name of an alias}}
#a 1

// -----

// expected-error @+1 {{expected a hex string whose first 4 bytes are an alignment}}
{-# dialect_resources: {builtin: {w: "0x01"}} #-}

// -----

#a = 1
// expected-error @+1 {{redefinition of alias '#a'}}
#a = 2

// -----

// expected-error @+1 {{'#lost' is not defined as a location}}
%0 = torch.constant.none loc(#lost)

// -----

// expected-error @+1 {{expected a location}}
%0 = torch.constant.none loc(7)

// -----

// expected-error @+1 {{expected 'dialect_resources' or 'external_resources'}}
{-# weights: {} #-}

// -----

// expected-error @+1 {{expected a string or a bool for the resource 'key'}}
{-# external_resources: {group: {key: 7}} #-}

// -----

// expected-error @+1 {{alignment}}
{-# dialect_resources: {builtin: {w: "0x0300000001"}} #-}
