#include "editor/kit/fields/picker_search.h"

#include "editor/kit/fields/picker_lines.h"

namespace clockmaker {
namespace {

/// How well a text matches what was typed, the worst first.
enum class Closeness {
    None,
    InsideWords,
    WordStarts,
    WholeWords,
    Phrase,
    Start,           ///< "3" in "3x"
    FirstWords,      ///< "3" in "3 Retreat"
    AllButFirstWord, ///< "reserve" in "The reserve"
    Whole,
    WholeInSameLetters
};

/// As it would be typed on any keyboard.
QString typeable(const QString& text)
{
    QString plain;
    for (const QChar letter : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (QStringView(u"‘’‚ʼ`").contains(letter))
            plain += u'\'';
        else if (QStringView(u"“”„«»").contains(letter))
            plain += u'"';
        else if (QStringView(u"−–—").contains(letter))
            plain += u'-';
        else if (letter.category() != QChar::Mark_NonSpacing)
            plain += letter == u'_' ? u' ' : letter;
    }
    return plain.simplified();
}

/// Where `part` fits best in `text`: as whole words, at the start of a word, or inside one.
Closeness placeOf(const QString& part, const QString& text)
{
    const auto isBoundary = [&text](qsizetype at) {
        return at == 0 || at == text.size() || !text[at - 1].isLetterOrNumber() ||
               !text[at].isLetterOrNumber();
    };
    Closeness best = Closeness::None;
    for (qsizetype at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) {
        if (isBoundary(at) && isBoundary(at + part.size()))
            return Closeness::WholeWords;
        best = std::max(best, isBoundary(at) ? Closeness::WordStarts : Closeness::InsideWords);
    }
    return best;
}

class TypedSearch {
public:
    explicit TypedSearch(const QString& typed)
        : m_typed(typed), m_plain(typeable(typed)), m_words(m_plain.split(u' ', Qt::SkipEmptyParts))
    {}

    Closeness of(const PickerOption& option) const
    {
        if (std::ranges::any_of(option.broader,
                                [this](const QString& text) { return of(text) != Closeness::None; }))
            return Closeness::None;
        if (m_plain.isEmpty())
            return Closeness::InsideWords;
        if (option.title.simplified() == m_typed)
            return Closeness::WholeInSameLetters;
        Closeness best = of(option.title);
        for (const QString& synonym : option.synonyms) {
            const Closeness found = of(synonym);
            best = std::max(best, found == Closeness::Whole ? found : std::min(found, Closeness::Phrase));
        }
        return best;
    }

private:
    Closeness of(const QString& written) const
    {
        const QString text = typeable(written);
        if (text == m_plain)
            return Closeness::Whole;
        if (text.startsWith(m_plain))
            return text[m_plain.size()].isSpace() ? Closeness::FirstWords : Closeness::Start;
        if (!text.isEmpty() && text.front().isLetter() && text.section(u' ', 1) == m_plain)
            return Closeness::AllButFirstWord;
        if (placeOf(m_plain, text) == Closeness::WholeWords)
            return Closeness::Phrase;
        Closeness worst = Closeness::WholeWords;
        for (const QString& word : m_words)
            worst = std::min(worst, placeOf(word, text));
        return worst;
    }

    QString m_typed;
    QString m_plain;
    QStringList m_words;
};

} // namespace

PickerMatches searchOptions(const QList<PickerOption>& options, const QString& typed)
{
    const TypedSearch search(typed);
    QList<std::pair<Closeness, const PickerOption*>> found;
    for (const PickerOption& option : options) {
        if (const Closeness closeness = search.of(option); closeness != Closeness::None)
            found.emplaceBack(closeness, &option);
    }
    std::ranges::stable_sort(found, std::greater<>(), [](const auto& match) { return match.first; });
    PickerMatches matches{.isExact = !found.isEmpty() && found.first().first >= Closeness::Whole};
    for (const auto& [closeness, option] : std::as_const(found))
        matches.options << option;
    if (!typed.isEmpty())
        gatherGroups(matches.options, &PickerOption::group);
    return matches;
}

} // namespace clockmaker
