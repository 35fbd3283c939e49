#pragma once

#include "core/render/diagram/text_measurer.h"
#include "core/render/print/page/strips.h"

#include <map>

namespace clockmaker::print {

/// A piece of text in one style. The runs of a paragraph are separated by spaces.
struct TextRun {
    enum class Look {
        Plain,
        Chip,    ///< Right-aligned if it ends its paragraph.
        Outline, ///< In a ring.
        Boxes,   ///< Squares to tick, before the words.
        Blank,   ///< A line to write on, after the words.
    };

    QString text;
    TextRole role = TextRole::Secondary;
    Tone tone = Tone::Plain;
    Look look = Look::Plain;
    QString icon;           ///< Before the words.
    QString anchor;         ///< The anchor that it links to.
    StepId step;            ///< The step that it jumps to.
    bool citesPage = false; ///< Its last zeros are replaced by its anchor's page. Never wrapped.
    QStringList boxes;      ///< The icon in each; empty for none.
    bool unbroken = false;  ///< It stays on one line, if a line can hold it.
    QColor colour{};        ///< In place of the tone's.
    bool isJoined = false;  ///< No space comes before it.
    bool opensLine = false;
};

using TextRuns = QList<TextRun>;

TextRun strong(const QString& text, Tone tone = Tone::Plain);
TextRun quiet(const QString& text);
TextRun ringed(const QString& text, Tone tone = Tone::Secondary);
TextRun tickBoxes(const QStringList& icons, const QString& label = {});
TextRun blankFor(const QString& label);

/// Breaks paragraphs into lines. Nothing is cut short: a word too long for a line is broken.
class Typesetter {
public:
    static constexpr qreal leading = 15;

    explicit Typesetter(Theme theme) : m_theme(std::move(theme)) {}

    const Theme& theme() const { return m_theme; }
    const TextMeasurer& measurer(TextRole role) const;

    /// A strip for each line. A short paragraph is kept together, and a long one has no widows or orphans.
    Strips set(const TextRuns& runs, qreal width, qreal lineHeight = leading) const;
    /// With `key` beside it, in a column `indent` wide; or above it, if the key is wider than that.
    Strips setHanging(const TextRun& key, qreal indent, const TextRuns& runs, qreal width) const;
    /// The same, with each line in the middle.
    Strips setCentred(const TextRuns& runs, qreal width, qreal lineHeight = leading) const;
    /// Slightly reduces the spacing of the lines that have the default leading.
    static Strips closedUp(Strips lines);
    /// The width of the runs on one line.
    qreal widthOf(const TextRuns& runs, qreal lineHeight = leading) const;

private:
    class Paragraph;

    Theme m_theme;
    mutable std::map<TextRole, TextMeasurer> m_measurers;
};

} // namespace clockmaker::print
