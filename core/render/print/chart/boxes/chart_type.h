#pragma once

#include "core/render/print/chart/content/chart_content.h"
#include "core/render/print/page/typesetter.h"

#include <QSet>

namespace clockmaker::print {

struct WordsStyle {
    TextRole role = TextRole::Secondary;
    TextRole boldRole = TextRole::Badge;
    QColor colour{}; ///< Invalid is that of text.
    bool isCentred = false;
    qreal leading = Typesetter::leading;
};

/// Words in lines, from the top left corner.
struct SetWords {
    Marks marks;
    qreal height = 0;
    qreal width = 0;   ///< Of the longest line.
    qreal lastEnd = 0; ///< Where the last line ends.
};

/// Sets the words of one chart, with their footnote marks, their links and the handles for typing over them.
class ChartType {
public:
    /// `type` must outlive it. With a placeholder, a flow that is cited is followed by its page.
    ChartType(const Typesetter& type, const ChartContent& content, QString pagePlaceholder);

    static QString anchorOf(FlowId flow) { return "chart" + QString::number(flow.value); }
    static QString anchorOf(int box) { return "chart-box" + QString::number(box); }

    const Typesetter& type() const { return m_type; }
    const Theme& theme() const { return m_type.theme(); }
    /// Whether the theme has no colour or shading.
    bool savesInk() const { return theme().canvas == theme().card; }

    /// On one line. `number` goes before the words.
    qreal widthOf(const ChartWords& words, const WordsStyle& style, const QString& number = {}) const;
    /// Of its longest word, unless that is so long that it may as well be broken.
    qreal leastWidthOf(const ChartWords& words, const WordsStyle& style) const;
    SetWords set(const ChartWords& words, const WordsStyle& style, qreal width,
                 const QString& number = {}) const;

private:
    TextRuns runsOf(const ChartWords& words, const WordsStyle& style, const QString& number) const;

    const Typesetter& m_type;
    QString m_pagePlaceholder;
    QSet<FlowId> m_flows;
};

/// Appends the words at `corner`, and returns their height.
qreal put(Marks& marks, const SetWords& words, QPointF corner);

/// Words that stand for nothing in the design.
ChartWords fixedWords(const QString& text, bool isBold = false);

} // namespace clockmaker::print
