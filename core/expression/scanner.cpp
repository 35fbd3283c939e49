#include "core/expression/scanner.h"

#include "core/base/tr.h"

namespace clockmaker {

Scanner::Scanner(QString source, Span within)
    : m_source(std::move(source)), m_position(within.start), m_end(within.start + within.length)
{}

void Scanner::moveTo(int position)
{
    if (!m_error)
        m_position = position;
}

QChar Scanner::peekAsWritten(int ahead) const
{
    const int index = m_position + ahead;
    return index < 0 || index >= m_end ? QChar() : m_source[index];
}

QChar Scanner::peek(int ahead) const
{
    const QChar character = peekAsWritten(ahead);
    return character == u'−' || character == u'–' ? QChar(u'-') : character;
}

int Scanner::skipSpaces()
{
    while (peek().isSpace())
        ++m_position;
    return m_position;
}

bool Scanner::atEnd()
{
    return skipSpaces() >= m_end;
}

Span Scanner::spanFrom(int start) const
{
    int end = m_position;
    while (end > start && m_source[end - 1].isSpace())
        --end;
    return {start, end - start};
}

bool Scanner::takeAttached(QStringView characters)
{
    for (int index = 0; index < characters.size(); ++index) {
        if (peek(index).toLower() != characters[index])
            return false;
    }
    m_position += static_cast<int>(characters.size());
    return true;
}

bool Scanner::take(QStringView symbol)
{
    skipSpaces();
    return takeAttached(symbol);
}

bool Scanner::takeKeyword(QStringView keyword)
{
    skipSpaces();
    return !isWordCharacter(peek(static_cast<int>(keyword.size()))) && takeAttached(keyword);
}

QString Scanner::peekWord()
{
    skipSpaces();
    int length = 0;
    while (isWordCharacter(peek(length)))
        ++length;
    return m_source.mid(m_position, length);
}

std::optional<std::int64_t> Scanner::takeDigits()
{
    constexpr int maxDigits = 15;
    const int start = m_position;
    while (peek() >= u'0' && peek() <= u'9')
        ++m_position;
    if (m_position == start)
        return std::nullopt;
    if (m_position - start > maxDigits) {
        fail(Tr::tr("A number can have at most %1 digits.").arg(maxDigits), spanFrom(start));
        return 1;
    }
    return QStringView(m_source).sliced(start, m_position - start).toLongLong();
}

void Scanner::expect(QStringView symbol)
{
    if (take(symbol))
        return;
    if (atEnd())
        fail(Tr::tr("A “%1” is missing at the end.").arg(symbol), {m_end, 0});
    else
        failAtNext(Tr::tr("A “%2” is missing before “%1”.").arg(u"%1", symbol));
}

void Scanner::fail(const QString& message, Span span)
{
    if (!m_error)
        m_error = SyntaxError{message, span};
    m_position = m_end;
}

void Scanner::failAtNext(const QString& message)
{
    QString next = peekWord();
    if (next.isEmpty())
        next = m_source.mid(m_position, peek().isHighSurrogate() ? 2 : 1);
    fail(message.arg(next), {m_position, static_cast<int>(next.size())});
}

} // namespace clockmaker
