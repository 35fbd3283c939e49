#pragma once

#include "core/formats/import/draft.h"
#include "core/formats/import/paragraphs/heads.h"

namespace clockmaker::importing {

/// Text looked at as numbered paragraphs.
struct Article {
    QString text; ///< Without Markdown and page numbers, but with the same lines.
    QList<Head> heads;
    QList<std::pair<int, QString>> pageNumbers; ///< With their lines.
    QList<std::pair<int, QString>> runningHeads;
    bool isLinked = false;  ///< Its paragraphs lead to one another, as the rows of a table do not.
    bool isCertain = false; ///< Nearly all of them do.
    Lettering lettering;
    QSet<QString> cited; ///< The numbers that some jump leads to.
};

/// A quick look, for refusing a text before it is surveyed: it numbers more things than there may be steps.
bool hasTooManyNumbers(const QString& text);

Article surveyArticle(const QString& text);

/// Adds a flow, whose note is the introduction, and another wherever the numbering restarts.
Failure readArticle(const Article& article, Draft& draft);

} // namespace clockmaker::importing
