#include "core/render/print/chart/words/gist.h"

#include "core/base/tr.h"
#include "core/wording/grammar.h"

#include <QRegularExpression>

namespace clockmaker::print {
namespace {

/// A stem of this length is recognised in a longer word: "load" in "loader" and "reload", but not "unload".
constexpr qsizetype shortestRoot = 4;
/// A long text is never found to repeat another, so that comparing two stays cheap.
constexpr qsizetype mostStemsCompared = 200;

} // namespace

Gist::Gist(const QString& words)
{
    static const QRegularExpression betweenWords(R"([^\p{L}\p{N}\p{M}]+)");
    static const QRegularExpression openEnd(R"((?<=\d)\+(?![\p{L}\p{N}]))");
    const QString spelt = words.toLower().replace(openEnd, Tr::tr("%1 or more").arg(QString()));
    for (const QString& word : spelt.split(betweenWords, Qt::SkipEmptyParts)) {
        const QString denied = grammar().affirmed(word);
        if (!denied.isEmpty())
            m_stems << grammar().stemOf(Tr::tr("no"));
        if (const QString stem = grammar().stemOf(denied.isEmpty() ? word : denied); !stem.isEmpty())
            m_stems << stem;
    }
    m_stems.removeDuplicates();
}

Gist Gist::operator+(const Gist& other) const
{
    Gist both = *this;
    both.m_stems += other.m_stems;
    return both;
}

Gist Gist::operator-(const Gist& other) const
{
    Gist rest = *this;
    rest.m_stems.removeIf([&other](const QString& stem) { return other.has(stem); });
    return rest;
}

bool Gist::hasNumber() const
{
    return std::ranges::any_of(m_stems, [](const QString& stem) { return stem.front().isDigit(); });
}

bool Gist::denies() const
{
    return overlaps(Gist(Tr::tr("no")));
}

bool Gist::has(const QString& stem) const
{
    const bool isRoot = stem.size() >= shortestRoot && !stem.front().isDigit();
    return std::any_of(m_stems.begin(), m_stems.begin() + std::min(size(), mostStemsCompared),
                       [&](const QString& own) {
                           return own == stem || (isRoot && (own.startsWith(stem) || own == "re" + stem));
                       });
}

qsizetype wordCount(const QString& words)
{
    return words.isEmpty() ? 0 : words.simplified().count(u' ') + 1;
}

} // namespace clockmaker::print
