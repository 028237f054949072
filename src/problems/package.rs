//! The fixed parts of a problem package: statement, validator and example submissions.

/// A C++ file's name and text.
pub(crate) type Submission = (&'static str, &'static str);

#[derive(Clone, Copy)]
pub(crate) struct Package {
    /// Where the problem first appeared.
    pub source: &'static str,
    pub statement: &'static str,
    pub validator: &'static str,
    pub answer_validator: &'static str,
    pub accepted: &'static str,
    pub wrong: &'static [Submission],
    pub too_slow: &'static [Submission],
}

impl Package {
    /// A validator as one file that needs no header of ours.
    pub fn standalone(validator: &str) -> String {
        validator.replace("#include \"strict_reader.hpp\"\n", include_str!("strict_reader.hpp"))
    }
}

/// Embeds the files in the `package` folder beside the caller.
macro_rules! package {
    ($source:literal, wrong: [$($wrong:literal),*], too_slow: [$($slow:literal),*]) => {
        $crate::problems::Package {
            source: $source,
            statement: include_str!("package/statement.tex"),
            validator: include_str!("package/validator.cpp"),
            answer_validator: include_str!("package/answer_validator.cpp"),
            accepted: include_str!("package/accepted.cpp"),
            wrong: &[$(($wrong, include_str!(concat!("package/", $wrong)))),*],
            too_slow: &[$(($slow, include_str!(concat!("package/", $slow)))),*],
        }
    };
}

pub(super) use package;
