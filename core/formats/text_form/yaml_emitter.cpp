#include "core/formats/text_form/yaml_emitter.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace clockmaker {
namespace {

constexpr qsizetype yamlLineWidth = 120;

/// YAML takes these for line breaks, or does not allow them in a file.
bool needsEscape(QChar character)
{
    const char16_t code = character.unicode();
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || code == 0x2028 || code == 0x2029 ||
           code == 0xfeff || code >= 0xfffe;
}

/// Whether some library reads it as a boolean, a null, a number or a date, and so may write it back changed.
/// A whole number in its usual spelling comes back as it was, if a double holds it.
bool changesWhenTyped(const QString& text)
{
    static const QStringList words{"y", "n", "yes", "no", "true", "false", "on", "off", "null"};
    // Of the numbers, only one like "e5" begins with a letter.
    if (text.front().isLetter() && !text.back().isDigit())
        return words.contains(text, Qt::CaseInsensitive);
    static const QRegularExpression whole(R"(\A(?:0|-?[1-9][0-9]{0,14})\z)");
    static const QRegularExpression typed(
        R"(\A(?:\d{4}-\d\d?-\d\d?(?:[t ].*)?|)"
        R"([-+]?(?:0[box][\da-f_,]+|[\d_.,:]*+(?:e[-+]?\d+)?|\.inf|\.nan))\z)",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(typed) && !text.contains(whole);
}

bool canBePlain(const QString& text, bool inFlow)
{
    static constexpr QStringView indicators = u"?:,[]{}#&*!|>'\"%@`~<= ";
    static constexpr QStringView flowIndicators = u",[]{}:?";
    if (text.isEmpty() || indicators.contains(text.front()) || text.back() == u' ' || text.back() == u':')
        return false;
    if (text == "-" || text.startsWith("- ") || text.startsWith("---") || text.contains(": ") ||
        text.contains(" #") || changesWhenTyped(text))
        return false;
    return std::ranges::none_of(text, [inFlow](QChar character) {
        return needsEscape(character) || (inFlow && flowIndicators.contains(character));
    });
}

QString scalarText(const QString& text, bool inFlow)
{
    if (canBePlain(text, inFlow))
        return text;
    QString quoted(u'"');
    for (const QChar character : text) {
        if (character == u'\n')
            quoted += "\\n";
        else if (needsEscape(character))
            quoted += "\\u" + QString::number(character.unicode(), 16).rightJustified(4, u'0');
        else if (character == u'"' || character == u'\\')
            quoted.append(u'\\').append(character);
        else
            quoted += character;
    }
    return quoted + u'"';
}

/// Whether `|-` and the lines as they are would read back as this text.
bool canBeBlock(const QString& text)
{
    return text.contains(u'\n') && !text.front().isSpace() && !text.back().isSpace() &&
           !text.contains(" \n") && std::ranges::none_of(text, [](QChar character) {
               return character != u'\n' && needsEscape(character);
           });
}

/// A list of maps has a line for each, and a text of several lines keeps them.
bool mayShareLine(const YamlValue& node)
{
    if (node.children.isEmpty())
        return !node.text.contains(u'\n');
    return !node.spread && std::ranges::all_of(node.children, [&node](const YamlValue& child) {
        return !(node.isList() && child.isCollection()) && mayShareLine(child);
    });
}

QString flowText(const YamlValue& node)
{
    if (!node.isCollection())
        return node.plain ? node.text : scalarText(node.text, true);
    QStringList parts;
    for (const YamlValue& child : node.children)
        parts << (node.isMap() ? scalarText(child.key, true) + ": " + flowText(child) : flowText(child));
    return node.isMap() ? u'{' + parts.join(", ") + u'}' : u'[' + parts.join(", ") + u']';
}

void emitBlock(const YamlValue& node, qsizetype indent, bool lineBegun, QString& out);

/// Writes what follows a key's colon or an item's dash, which has filled the line up to `used`.
void emitValue(const YamlValue& node, qsizetype indent, qsizetype used, bool isItem, QString& out)
{
    if (canBeBlock(node.text)) {
        out += " |-\n";
        for (const QString& line : node.text.split(u'\n'))
            out += (line.isEmpty() ? line : QString(indent, u' ') + line) + u'\n';
        return;
    }
    if (!node.isCollection()) {
        out += u' ' + (node.plain ? node.text : scalarText(node.text, false)) + u'\n';
        return;
    }
    const bool lonePair = isItem && node.isMap() && node.children.size() == 1;
    if (!lonePair && mayShareLine(node)) {
        const QString line = flowText(node);
        if (node.children.isEmpty() || used + line.size() < yamlLineWidth) {
            out += u' ' + line + u'\n';
            return;
        }
    }
    out += isItem ? u' ' : u'\n';
    emitBlock(node, indent, isItem, out);
}

void emitBlock(const YamlValue& node, qsizetype indent, bool lineBegun, QString& out)
{
    for (const YamlValue& child : node.children) {
        if (!std::exchange(lineBegun, false))
            out += QString(indent, u' ');
        const QString lead = node.isMap() ? scalarText(child.key, false) + u':' : QString(u'-');
        out += lead;
        emitValue(child, indent + 2, indent + lead.size(), node.isList(), out);
    }
}

} // namespace

QString emitYaml(const YamlValue& map)
{
    QString out;
    emitBlock(map, 0, false, out);
    return out;
}

} // namespace clockmaker
