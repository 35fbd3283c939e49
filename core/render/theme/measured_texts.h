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
        const Key key{{text, font.key()}, bounds};
        if (const Measure* known = m_measures.object(key))
            return *known;
        Measure result = measure();
        m_measures.insert(key, new Measure(result), text.size() + key.first.second.size());
        return result;
    }

private:
    using Key = std::pair<std::pair<QString, QString>, QSize>;
    static constexpr qsizetype mostLetters = 200'000;

    QCache<Key, Measure> m_measures{mostLetters};
};

} // namespace clockmaker
