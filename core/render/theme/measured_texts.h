#pragma once

#include <QCache>
#include <QFont>

namespace clockmaker {

/// A cache of recent text measurements. Shaping the texts again would be most of the cost of a repaint.
template <class Measure>
class MeasuredTexts {
public:
    /// `bounds` distinguishes different measurements of one text in one font.
    template <class Measuring>
    Measure of(const QString& text, const QFont& font, const Measuring& measure, QSize bounds = {})
    {
        // No QFont is kept, since this may outlive the application and its fonts.
        const Key key{{text, digestOf(font)}, bounds};
        if (const Measure* known = m_measures.object(key))
            return *known;
        Measure result = measure();
        m_measures.insert(key, new Measure(result), text.size() + lettersPerEntry);
        return result;
    }

    void clear() { m_measures.clear(); }

private:
    using Key = std::pair<std::pair<QString, std::size_t>, QSize>;
    static constexpr qsizetype mostLetters = 200'000;
    static constexpr qsizetype lettersPerEntry = 50;

    /// QFont::key() would cost more than the look-up.
    static std::size_t digestOf(const QFont& font)
    {
        return qHashMulti(0, font, font.pointSizeF(), font.letterSpacing(), font.wordSpacing(),
                          static_cast<int>(font.capitalization()), font.kerning());
    }

    QCache<Key, Measure> m_measures{mostLetters};
};

} // namespace clockmaker
