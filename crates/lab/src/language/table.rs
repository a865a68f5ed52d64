//! Every language that the lab can tell, whether or not it can run it.
//!
//! To run another, give it a variant of [`Language`] and a row here, and a runner in
//! `www/lab/runners.ts`.

use super::Language;

pub struct Row {
    /// Its name in a sentence.
    pub title: &'static str,
    /// `None` if the lab can only name it.
    pub reads: Option<Reads>,
    /// The language whose signs it shares. It is only told by a sign of its own.
    pub extends: Option<&'static str>,
    /// Runs of tokens that are typical of it, separated by bars. `_` is any word, `"` any string,
    /// and `¶` a line's end. Those of a dialect must be errors in the language that it extends.
    pub signs: &'static str,
}

pub struct Reads {
    pub language: Language,
    /// Its name in the `language` option.
    pub id: &'static str,
    /// How the names of its files end, the usual way first.
    pub extensions: &'static [&'static str],
    /// The most calls and turns of loops in one run.
    pub work: u64,
    /// Whether its own runtime has room for more calls than it gets here.
    pub has_deeper_stack: bool,
    pub compiler: Compiler,
}

/// What checks a program before it runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Compiler {
    /// Only its syntax is checked.
    None,
    Quick,
    /// Each edited copy takes a second or more.
    Slow,
}

/// Other rows say only how they differ from this.
const JAVASCRIPT: Reads = Reads {
    language: Language::JavaScript,
    id: "javascript",
    extensions: &["js", "mjs", "cjs"],
    work: 10_000_000,
    has_deeper_stack: true,
    compiler: Compiler::None,
};

/// Of two that are equally likely, the earlier is chosen.
pub const ROWS: &[Row] = &[
    Row {
        title: "Python",
        reads: Some(Reads {
            language: Language::Python,
            id: "python",
            extensions: &["py", "ipynb"],
            work: 3_000_000,
            has_deeper_stack: false,
            ..JAVASCRIPT
        }),
        extends: None,
        signs: "def _ (|) : ¶|¶ elif|¶ else : ¶|¶ for _ in|¶ for _ ,|in range (|¶ import _ ¶|\
            ¶ import _ as|¶ from _ import|¶ print (|¶ while _ :|¶ while not|¶ if not|¶ class _ :|\
            return True|return False|is None|( self ,|( self )|( input (|] * _|= = _ : ¶|< _ : ¶",
    },
    Row {
        title: "Python 2",
        reads: None,
        extends: Some("Python"),
        signs: "¶ print \"|¶ print _|: print \"|: print _|¶ except _ , _ :",
    },
    Row {
        title: "JavaScript",
        reads: Some(JAVASCRIPT),
        extends: None,
        signs: "function _ (|function (|function *|const _ =|const [|const {|let _ =|let _ ;|\
            var _ =|( let _|( var _|( const _ of|console . _ (|= = =|! = =|) = >|require ( \"|\
            from \"|module . exports|export default|. push (|. fill (|new Set (|Array . from|\
            constructor (|process . _|document . _|class _ {|class _ ¶ {",
    },
    Row {
        title: "TypeScript",
        reads: None,
        extends: Some("JavaScript"),
        signs: "( _ : number|( _ : string|) : number {|) : boolean {|) : void {|: number [ ]|\
            : string [ ]|: boolean [ ]|interface _ {|type _ =|let _ : _|const _ : _|var _ : _|\
            < number > (|private _ :|as number",
    },
    Row {
        title: "C",
        reads: Some(Reads {
            language: Language::C,
            id: "c",
            extensions: &["c"],
            compiler: Compiler::Slow,
            ..JAVASCRIPT
        }),
        extends: None,
        signs: "#include|int main (|void main (|void _ (|int _ (|bool _ (|( int _|, int _|int _ [|\
            int _ =|int _ ;|int * _|char * _|printf ( \"|scanf ( \"|malloc (|sizeof (|typedef|\
            struct _ {",
    },
    Row {
        title: "C++",
        reads: Some(Reads {
            language: Language::Cpp,
            id: "cpp",
            extensions: &["cpp", "cc", "cxx"],
            compiler: Compiler::Slow,
            ..JAVASCRIPT
        }),
        extends: Some("C"),
        signs: "using namespace|std : :|cout < <|cin > >|vector <|public :|private :|> & _|\
            template <|class _ {|class _ ¶ {|auto _ =|auto &|new int [|new bool [|nullptr|\
            constexpr|#include++",
    },
    Row {
        title: "Java",
        reads: Some(Reads {
            language: Language::Java,
            id: "java",
            extensions: &["java"],
            compiler: Compiler::Quick,
            ..JAVASCRIPT
        }),
        extends: None,
        signs: "import java .|System . out|System . in|String [ ]|String _ [ ]|public class|\
            public static|public _ _ (|private _ _ (|private _ _ ;|private static|static final|\
            boolean _ (|boolean [ ]|int [ ]|char [ ]|List < String|List < Integer|List < List|\
            new ArrayList|new int [|new boolean [|new char [|Arrays . _ (|void _ (|int _ (|( int _|\
            , int _|int _ =|int _ ;|class _ {|class _ ¶ {|. length ;|Math . abs (",
    },
    Row {
        title: "C#",
        reads: None,
        extends: Some("Java"),
        signs: "using System|Console . _ (|void Main (|[ , ]|IList <|foreach (|Math . Abs (|\
            static bool _ ( int [ ]|. Length ;|new List <",
    },
    Row {
        title: "Go",
        reads: None,
        extends: None,
        signs: "¶ package main ¶|¶ func _ (|fmt . _ (|[ ] int|[ ] string|[ ] bool|for _ : =|\
            : = range|: = make (|_ int )|_ int ,|+ + { ¶|: = func (",
    },
    Row {
        title: "Rust",
        reads: None,
        extends: None,
        signs: "fn _ (|fn main (|let mut _|use std : :|println ! (|vec ! [|Vec <|Vec : :|& mut _|\
            : usize|: i32|0 . . _|impl _ {|pub fn|- > bool {",
    },
    Row {
        title: "Log",
        reads: Some(Reads {
            language: Language::Log,
            id: "log",
            extensions: &["log"],
            work: 0,
            ..JAVASCRIPT
        }),
        extends: None,
        signs: "",
    },
];
