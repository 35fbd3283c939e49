#pragma once

#include "core/model/place.h"

#include <QImage>
#include <QTextBlock>
#include <QUrl>

class QTextDocument;

namespace clockmaker {

struct Theme;

struct ManualPage {
    QString file; ///< As links name it: "steps.md".
    QString title;
    QString group; ///< The heading that it is listed under.
    QString markdown;
};

/// A section of a page that contains every search word.
struct ManualSearchHit {
    QUrl address;
    QString page;
    QString heading;
    QString excerpt;
    Span match; ///< In the excerpt.
};

/// The pages of docs/ that are compiled into the program. It reads nothing else.
class Manual {
public:
    /// The contents page, and then those that it lists, in its order.
    Manual();

    const QList<ManualPage>& pages() const { return m_pages; }
    /// Returns null unless the address is that of a page, with or without a heading: "steps.md#dice-tables".
    const ManualPage* pageAt(const QUrl& address) const;
    /// Replaces the page that has the same file name, or else inserts it first.
    void setPage(const ManualPage& page);

    /// Those with the words in their heading come first.
    QList<ManualSearchHit> search(const QString& words) const;

    /// Null unless the address is one of the manual's own pictures.
    static QImage pictureAt(const QUrl& address);

private:
    QList<ManualPage> m_pages;
};

/// Fills the document with a page. Any HTML in it stays text.
void readMarkdown(QTextDocument& document, const QString& markdown);

/// Each heading under the name that links give it, as GitHub makes them: "Dice tables" is "dice-tables".
QMap<QString, QTextBlock> headingsByAnchor(const QTextDocument& document);

/// A translated page that lists the shortcuts available in `window`, and the kinds of step.
ManualPage glancePage(const QWidget* window);

/// Applies the theme's fonts, colours and spacing to a page that was just read from Markdown.
void styleManualPage(QTextDocument& document, const Theme& theme);

} // namespace clockmaker
