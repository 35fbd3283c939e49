#pragma once

#include "core/expression/syntax.h"

namespace clockmaker {

/// Reads an expression's characters for the parser. It keeps the first error, and then reports end of input.
class Scanner {
public:
    Scanner(QString source, Span within);

    int position() const { return m_position; }
    void moveTo(int position);
    /// The character `ahead` places on, or a null one past the end. Dashes read as minus signs.
    QChar peek(int ahead = 0) const;
    QChar peekAsWritten(int ahead) const;
    /// Moves past any spaces, and returns the position.
    int skipSpaces();
    bool atEnd();
    /// From `start` to the end of what was last taken.
    Span spanFrom(int start) const;

    /// Takes these characters, in any letter case, if they come next with no space before them.
    bool takeAttached(QStringView characters);
    bool take(QStringView symbol);
    bool takeKeyword(QStringView keyword);
    /// The word that comes next, or nothing; it is not taken.
    QString peekWord();
    /// Takes the digits that come next with no space before them.
    std::optional<std::int64_t> takeDigits();
    /// Takes the symbol, or fails saying that it is missing.
    void expect(QStringView symbol);

    void fail(const QString& message, Span span);
    /// Fails at the word or symbol that comes next, which takes the place of %1.
    void failAtNext(const QString& message);
    const std::optional<SyntaxError>& error() const { return m_error; }

    static bool isWordCharacter(QChar character)
    {
        return character.isLetterOrNumber() || character.isMark() || character == u'_';
    }

private:
    QString m_source;
    int m_position;
    int m_end;
    std::optional<SyntaxError> m_error;
};

} // namespace clockmaker
