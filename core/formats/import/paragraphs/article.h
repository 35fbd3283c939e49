#pragma once

#include "core/formats/import/draft.h"
#include "core/formats/import/paragraphs/heads.h"

namespace clockmaker::importing {

/// The result of analysing a text as numbered paragraphs.
struct ArticleSurvey {
    QString text; ///< Without Markdown and page numbers, but with the same lines.
    QList<ParagraphHead> heads;
    QList<std::pair<int, QString>> pageNumbers; ///< With their lines.
    QList<std::pair<int, QString>> runningHeads;
    bool isLinked = false;  ///< Its paragraphs jump to one another, unlike the rows of a table.
    bool isCertain = false; ///< Nearly all of its paragraphs are linked.
    LetteredLabels letteredLabels;
    QSet<QString> cited; ///< The numbers that some jump leads to.
};

/// A quick test, to refuse a text early: whether it has more numbered items than the limit on steps.
bool hasTooManyNumbers(const QString& text);

ArticleSurvey surveyArticle(const QString& text);

/// Adds a flow, whose note is the introduction, and another wherever the numbering restarts.
Failure readArticle(const ArticleSurvey& article, Draft& draft);

} // namespace clockmaker::importing
