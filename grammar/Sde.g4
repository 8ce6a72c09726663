// The language of .idl and .imp files. Every parser decision needs one token of lookahead, so
// ANTLR emits plain switches and never simulates the grammar at run time.
grammar Sde;

// Words are lexed as ID, which keeps the lexer small and quick to warm up. The token stream
// (generator/syntax/token_stream.cpp) gives them these types where they act as keywords.
tokens {
  ABSTRACT, ALIGNOF, CASE, CONST, COST, DEFAULT, DERIVED, ENUM, EXCLUDES, FNPTR, GLOBAL, IMPLEMENTS,
  IMPORT, INCLUDE, INLINE, MAX, MODULE, NEEDS, OPAQUE, PRIVATE, PTR, REF, REFERENCES, SERVICE,
  SIZEOF, SOURCE, STRUCT, TYPE, TYPEDEF, UNION
}

// A file is parsed one declaration at a time. The token stream supplies the optional ';' before
// each '}'.
declaration
  : directive=(MODULE | IMPORT | IMPLEMENTS) moduleName=identifier ';'
  | directive=(SOURCE | INCLUDE) fileName=STRING ';'
  | modifiers+=(GLOBAL | ABSTRACT)*
    (asConstant=constant | asEnumeration=enumeration | asType=namedType | asService=service)
  | asReferences=references
  | COST '{' (costs+=cost | ';')* '}'
  | relation=(NEEDS | EXCLUDES) groups+=implementations (',' groups+=implementations)* ';'
  | ';'
  ;

constant
  : CONST name=identifier attributes+=attribute* '=' value=expression ';'
  ;

enumeration
  : ENUM name=identifier (':' underlying=type)? attributes+=attribute*
    '{' (enumerators+=enumerator (',' enumerators+=enumerator?)*)? ';'? '}'
  ;

enumerator
  : name=identifier attributes+=attribute* ('=' value=expression)?
  ;

namedType
  : keyword=(TYPEDEF | TYPE) name=identifier ('(' tag=selector ')')? (':' base=path)?
    attributes+=attribute* (CASE caseValue=expression attributes+=attribute*)?
    (members=body | '=' aliased=type attributes+=attribute* ';')
  ;

service
  : SERVICE name=identifier leading+=attributeWithArgument*
    ( open='(' (parameters+=parameter (',' parameters+=parameter)*)? ')'
      ('->' result=type)? attributes+=attribute* ';'
    | '{' bound=function ';' '}'
    )
  ;

parameter
  : of=type name=identifier?
  ;

references
  : REFERENCES '{' (settings+=setting | ';')* '}'
  ;

setting
  : key=ID (word=function ('.' qualified=identifier)? | number=NUMBER) ';'
  ;

cost
  : name=identifier '=' value=expression ';'
  ;

implementations
  : names+=implementation ('|' names+=implementation)*
  ;

implementation
  : name=path | quoted=STRING
  ;

body
  : '{' (members+=member | sections+=PRIVATE ':')* '}'
  ;

member
  : (CASE labels+=expression (',' labels+=expression)* ':' | fallback=DEFAULT ':')*
    ( dissolve=INLINE? of=type (name=identifier dimensions+=dimension*)? (':' width=expression)?
      attributes+=attribute*
    )? ';'
  ;

type
  : ( first=ID ('.' second=identifier)?
    | OPAQUE '(' size=expression (',' alignment=expression)? ')'
    | PTR ('<' readOnly=CONST? target=type '>')?
    | REF '<' target=type '>'
    | FNPTR
    | STRUCT members=body
    | UNION ('(' tag=selector ')' | '<' choice=selector '>' | packing=ID)? members=body
    )
    dimensions+=dimension*
  ;

dimension
  : '[' (length=expression | '<' choice=selector '>' | DERIVED derived=function) ']'
  ;

selector
  : derived=DERIVED? inlined=INLINE? name=path (':' storage=ID)?
  ;

function
  : inlined=INLINE? name=identifier
  ;

attribute
  : '@' name=identifier ('(' (quoted=STRING | inlined=INLINE? argument=expression) ')')?
  ;

// Before a parameter list, an attribute without an argument would be ambiguous.
attributeWithArgument
  : '@' name=identifier '(' argument=expression ')'
  ;

// Flat, so that a long expression is a long list and not a deep tree. Precedence is applied as the
// list is turned into postfix order.
expression
  : first=operand steps+=step*
  ;

step
  : ( '*' | '/' | '%' | '+' | '-' | '<<' | '<' | '<=' | '>=' | '==' | '!=' | '&' | '^' | '|'
    | '&&' | '||' | '>' second='>'? | '?' middle=expression ':'
    )
    right=operand
  ;

// Only the expressions of a command line have the keyword `max`.
operand
  : prefixes+=('-' | '+' | '~' | '!')*
    ( literal=(NUMBER | CHARACTER)
    | name=path
    | '(' inner=expression ')'
    | measure=(SIZEOF | ALIGNOF) '(' measured=type ')'
    | MAX '(' greatest=path ')'
    )
  ;

path
  : parts+=identifier ('.' parts+=identifier)*
  ;

identifier
  : ID | CASE | CONST | DEFAULT | ENUM | FNPTR | OPAQUE | PRIVATE | PTR | REF | STRUCT | TYPEDEF
  | UNION
  ;

ID : [A-Za-z_] [A-Za-z0-9_]* ;
NUMBER : [0-9] [A-Za-z0-9_]* ;
CHARACTER : '\'' (~['\\\r\n] | '\\' ~[\r\n])+ '\'' ;
STRING : '"' ~["\r\n]* '"' ;

SEMICOLON : ';' ;
COMMA : ',' ;
OPEN_BRACE : '{' ;
CLOSE_BRACE : '}' ;
OPEN_PAREN : '(' ;
CLOSE_PAREN : ')' ;

// The token stream drops or reports these; the parser sees none but STRAY.
SPACE : [ \t\r\n\f\u000B]+ ;
LINE_COMMENT : '//' ~[\r\n]* ;
BLOCK_COMMENT : '/*' (~'*' | '*'+ ~[*/])* '*'+ '/' ;
OPEN_COMMENT : '/*' (~'*' | '*'+ ~[*/])* '*'* ;
// Bytes outside ASCII reach the lexer as DEL.
STRAY : '\u007F'+ | . ;
