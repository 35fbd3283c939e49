#include "core/formats/import/twine/links.h"

#include "core/base/short_text.h"
#include "core/formats/import/text/prose.h"

namespace clockmaker::importing {
namespace {

constexpr const char* stringPattern = R"((?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'))";

/// The end of the hook in square brackets that opens at `at`, or of the text if it has none.
qsizetype endOfHook(const QString& text, qsizetype at)
{
    constexpr qsizetype longestHook = 5'000;
    const QStringView rest = QStringView(text).mid(at, longestHook);
    int depth = 0;
    for (qsizetype index = 0; index < rest.size(); ++index) {
        depth += int{rest[index] == u'['} - int{rest[index] == u']'};
        if (rest[index] == u']' && depth <= 0)
            return at + index;
    }
    return text.size();
}

QString unquoted(const QString& quoted)
{
    static const QRegularExpression escape(R"(\\(.))");
    return quoted.size() < 2 ? QString() : quoted.sliced(1, quoted.size() - 2).replace(escape, "\\1");
}

const QRegularExpression& linkOrMacro()
{
    static const QRegularExpression pattern = anyCase(
        QString(
            R"(<<(?<wrapper>link|button|click|goto|include|display|choice)\s+\[\[(?<wrapped>INSIDE)\]\]\s*>>|)"
            R"(`\[\[INSIDE\]\]`(*SKIP)(*FAIL)|\[\[(?!\[)(?<bracketed>INSIDE)\]\]|)"
            R"(\{reveal link:\s*(?<revealing>STRING),\s*passage:\s*(?<revealed>STRING)\s*\}|)"
            R"(\[img\[[^\[\]\n]{1,300}\]\[(?<pictured>[^\[\]\n]{1,200})\]\]|)"
            R"((?:\(go-?to:\s*\(either:|<<goto\s+`?either\()(?<either>(?:\s*+STRING\s*+,?)++)\)(?:\s*\)|`?\s*>>)|)"
            R"(<<actions(?<actions>(?:\s++STRING)++)\s*>>|)"
            R"(<<(?<sugar>link|button|click|choice|goto|include|display)\s+(?:(?<sugar1>STRING)(?:\s+(?<sugar2>STRING))?|)"
            R"((?<bare>[^\s"'$_`<>\[](?:(?!\w\()[^<>\n]){0,200}?))\s*>>|)"
            R"((?<closing><<(?:/|end)(?:link|button|click)>>)|)"
            R"(\((?<harlowe>link-?(?:reveal-?)?go-?to|click-?go-?to|go-?to|redirect|display|link(?:-?(?:reveal|repeat|replace))?):)"
            R"(\s*(?:(?<harlowe1>STRING)|\?\w+(?=\s*,))(?:\s*,\s*(?<harlowe2>STRING))?\s*\)|)"
            R"(\{(?<chapbook>embed passage|link to)(?: named)?:\s*(?<chapbook1>STRING)(?:,\s*label:\s*(?<chapbook2>STRING))?\s*\}|)"
            R"(<a\s[^<>]{0,200}?data-passage=(?<anchor>STRING)[^<>]{0,200}>(?<anchored>[^<]{0,300})</a>|)"
            R"((?<comment><!--|/[*%])|)"
            R"(<<(?!end|else)(?<other>[a-z][\w-]{0,40})|\((?<other2>[a-z][\w-]{0,40}):(?!//))")
            .replace("INSIDE", R"((?:[^\[\]\n]|\[(?!\[)|\](?!\]))++)")
            .replace("STRING", stringPattern));
    return pattern;
}

class LinkReader {
public:
    LinkReader(const QSet<QString>& passages, const std::function<bool(const QString&)>& isJump)
        : m_passages(passages), m_isJump(isJump)
    {}

    LinkedText read(const QString& text)
    {
        qsizetype done = 0;
        qsizetype commentEnd = 0;
        for (const QRegularExpressionMatch& match : linkOrMacro().globalMatch(text)) {
            if (match.capturedStart() < commentEnd)
                continue;
            if (match.hasCaptured(u"comment")) {
                commentEnd = passComment(text, match);
                continue;
            }
            m_read.words += text.mid(done, match.capturedStart() - done);
            if (match.capturedStart() > m_openUntil)
                m_openLabel.clear();
            const QString before = m_openLabel;
            m_read.words += wordsFor(match);
            done = match.capturedEnd();
            if (m_openLabel != before)
                m_openUntil = match.hasCaptured(u"harlowe") ? endOfHook(text, done) : text.size();
        }
        m_read.words = (m_read.words + text.mid(done)).trimmed();
        m_read.unread.removeDuplicates();
        return m_read;
    }

private:
    /// Where the comment ends. One that is never closed is no comment.
    qsizetype passComment(const QString& text, const QRegularExpressionMatch& opening)
    {
        const QString mark = opening.captured();
        const QString closing = mark == u"<!--" ? QString("-->") : mark.right(1) + u'/';
        const qsizetype end = m_unclosed.contains(mark) ? -1 : text.indexOf(closing, opening.capturedEnd());
        if (end < 0) {
            m_unclosed << mark;
            return opening.capturedEnd();
        }
        if (text.mid(opening.capturedEnd(), end - opening.capturedEnd()).contains(linkOrMacro()))
            m_read.unread << mark + u' ' + closing;
        return end + closing.size();
    }

    QString wordsFor(const QRegularExpressionMatch& match)
    {
        static const QStringList inclusions{"include", "display", "embed passage"};
        static const QStringList jumps{"goto", "go-to", "redirect"};
        const auto string = [&match](const char* group) { return unquoted(match.captured(group)); };
        const QString macro = (match.captured("wrapper") + match.captured("sugar") +
                               match.captured("harlowe") + match.captured("chapbook"))
                                  .toLower();
        const bool actsAtOnce = inclusions.contains(macro) || jumps.contains(macro);
        if (inclusions.contains(macro) && !m_isJump(match.captured()))
            return match.captured();
        if (match.hasCaptured(u"wrapped") || match.hasCaptured(u"bracketed"))
            return readBrackets(match.captured("wrapped") + match.captured("bracketed"), actsAtOnce,
                                match.captured());
        if (match.hasCaptured(u"pictured")) {
            m_read.unread << "[img[]]";
            readBrackets(match.captured("pictured"), false, match.captured());
            return match.captured();
        }
        if (match.hasCaptured(u"either") || match.hasCaptured(u"actions"))
            return readNames(match.captured("either") + match.captured("actions"),
                             match.hasCaptured(u"either"));
        if (match.hasCaptured(u"anchor"))
            return addLink(match.captured("anchored"), string("anchor"), false);
        if (match.hasCaptured(u"revealed"))
            return addLink(string("revealing"), string("revealed"), false);
        if (match.hasCaptured(u"chapbook"))
            return addLink(string("chapbook2"), string("chapbook1"), actsAtOnce);
        if (match.hasCaptured(u"closing")) {
            m_openLabel.clear();
            return {};
        }
        if (macro.isEmpty()) {
            m_read.unread << (match.hasCaptured(u"other") ? match.captured() + ">>"
                                                          : match.captured() + u')');
            return match.captured();
        }
        const QString first = string("sugar1") + string("harlowe1") + match.captured("bare");
        const QString second = string("sugar2") + string("harlowe2");
        if (actsAtOnce)
            return addLink({}, first, true);
        if (macro == u"choice")
            return addLink(second, first, false);
        if (!second.isEmpty() || macro.endsWith("to"))
            return addLink(first, second.isEmpty() ? first : second, false);
        // Its body says what a click does, and may hold a `goto`.
        return m_openLabel = first;
    }

    QString readNames(const QString& names, bool isRandom)
    {
        static const QRegularExpression string(stringPattern);
        QStringList words;
        for (const QRegularExpressionMatch& name : string.globalMatch(names)) {
            words << addLink({}, unquoted(name.captured()), isRandom);
            m_read.links.last().isRandom = isRandom;
        }
        return words.join(u' ').trimmed();
    }

    QString readBrackets(QString inside, bool isAutomatic, const QString& whole)
    {
        static const QRegularExpression address = anyCase(R"(^\s*(?:[a-z][\w+.-]{1,20}://|mailto:))");
        static const QRegularExpression computed(R"(^\s*[$_`]\w|\w\(.*\)|["'] ?\+|\+ ?["'$]|\], ?\[)");
        QString setter;
        if (const qsizetype cut = inside.indexOf("]["); cut >= 0) {
            setter = inside.mid(cut + 2);
            inside.truncate(cut);
        }
        QString label = inside;
        QString target = inside;
        if (const qsizetype right = inside.lastIndexOf("->"); right >= 0)
            std::tie(label, target) = std::pair(inside.left(right), inside.mid(right + 2));
        else if (const qsizetype left = inside.indexOf("<-"); left >= 0)
            std::tie(target, label) = std::pair(inside.left(left), inside.mid(left + 2));
        else if (const qsizetype pipe = inside.lastIndexOf(u'|'); pipe >= 0)
            std::tie(label, target) = std::pair(inside.left(pipe), inside.mid(pipe + 1));

        const bool isPassage = m_passages.contains(target) || m_passages.contains(target.trimmed());
        if (!isPassage && target.contains(address))
            return label == target ? target : label + " (" + target.trimmed() + u')';
        if (!isPassage && (target.contains(computed) || target.trimmed().isEmpty())) {
            m_read.unread << shortened(whole);
            return whole;
        }
        if (!setter.isEmpty())
            m_read.setters << setter;
        return addLink(isAutomatic ? QString() : label, target, isAutomatic);
    }

    QString addLink(const QString& label, const QString& written, bool isAutomatic)
    {
        const QString target = m_passages.contains(written) ? written : written.trimmed();
        const QString shown = label.trimmed().isEmpty() ? target : label;
        const QString clicked = isAutomatic ? std::exchange(m_openLabel, {}) : QString();
        m_read.links << TwineLink{clicked.isEmpty() ? shown.simplified() : clicked, target,
                                  isAutomatic && clicked.isEmpty()};
        if (!isAutomatic)
            return shown;
        // Among macros that stay as text, it shows which of them leads where.
        return m_read.unread.isEmpty() || !clicked.isEmpty() ? QString() : "→ " + target;
    }

    const QSet<QString>& m_passages;
    const std::function<bool(const QString&)>& m_isJump;
    QSet<QString> m_unclosed; ///< The marks of comments that nothing further on closes.
    LinkedText m_read;
    QString m_openLabel;       ///< The label of the link whose body is being read.
    qsizetype m_openUntil = 0; ///< Where the body of that link ends.
};

} // namespace

LinkedText readLinks(const QString& text, const QSet<QString>& passages,
                     const std::function<bool(const QString& inclusion)>& isJump)
{
    return LinkReader(passages, isJump).read(text);
}

} // namespace clockmaker::importing
