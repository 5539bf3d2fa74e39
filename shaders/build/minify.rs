//! Strips the white space from WGSL. The linker has dropped its comments.

/// Cuts a program into its top-level declarations.
pub fn declarations(source: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    source.split_inclusive(move |letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        depth == 0 && "};".contains(letter)
    })
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Drops the white space that parts no two words, and no two operators that could join.
pub fn squeeze(source: &str) -> String {
    let is_operator = |letter: char| "+-*/<>=&|".contains(letter);
    let mut text = String::new();
    for piece in source.split_whitespace() {
        if (text.ends_with(is_word) && piece.starts_with(is_word))
            || (text.ends_with(is_operator) && piece.starts_with(is_operator))
        {
            text.push(' ');
        }
        text += piece;
    }
    text
}
