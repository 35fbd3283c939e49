#pragma once

#include "core/model/paper_address.h"
#include "core/render/theme/theme.h"

#include <QHash>
#include <QLineF>
#include <QPageLayout>
#include <QPolygonF>
#include <QStringList>

#include <memory>
#include <variant>
#include <vector>

namespace clockmaker {
struct SpaceMap;
}

/// Pages as plain values. The unit is a twelfth of the smallest font size, so the theme's sizes suit paper.
namespace clockmaker::print {

struct Words {
    QPointF baseline;
    qreal width = 0;
    QString text;
    TextRole role = TextRole::Secondary;
    QColor colour;
    QString pageOf;  ///< An anchor, whose page number replaces the last run of zeros in the text.
    qreal scale = 1; ///< Of its type.
};

struct Panel {
    QRectF area;
    QColor fill;
    QColor edge;
    qreal radius = 0;
    qreal edgeWidth = 0.8;
};

/// A filled polygon.
struct Plate {
    QPolygonF outline;
    QColor fill;
    QColor edge;
};

struct Stroke {
    QLineF line;
    QColor colour;
    qreal width = 0.75;
};

struct Arrow {
    QPolygonF points;
    bool fromRow = false;
    bool isDashed = false;
    QColor colour{}; ///< Invalid is the theme's.
};

struct Icon {
    QRectF area;
    QString name;
    QColor colour;
};

/// A step's box as on the canvas, without its words.
struct StepFrame {
    QRectF area;
    StepKind kind{};
    qreal headerHeight = 0;
    QRectF icon; ///< From the corner of the box.
};

/// A map, scaled so that its bounds fill the area.
struct MapDrawing {
    QRectF area;
    std::shared_ptr<const SpaceMap> map;
};

/// A picture, scaled to fit the area and centred in it.
struct PictureDrawing {
    QRectF area;
    QByteArray data; ///< As Picture::data.
};

/// Words that the designer can type over. It paints nothing.
struct WordsHandle {
    QRectF area;
    PaperAddress address;
    QString text; ///< What to start typing from, with `**` around bold.
};

/// A box that the designer can move and resize. It paints nothing, and comes after the box that holds it.
struct BoxHandle {
    QRectF area;
    BoxKey key;
    bool isFrame = false; ///< A loop's band or a flow's section, which holds other boxes.
};

struct Link {
    QRectF area;
    QString anchor;
    StepId step; ///< The target, if it is a jump.
};

struct Anchor {
    QPointF at;
    QString name;
};

using Mark = std::variant<Words, Panel, Plate, Stroke, Arrow, Icon, StepFrame, MapDrawing, PictureDrawing,
                          WordsHandle, BoxHandle, Link, Anchor>;
using Marks = std::vector<Mark>;

struct Page {
    /// The last line inside the margins, which gives the edition and the page number.
    enum class Folio { None, InFooter, WithTitle };

    QString title; ///< The title of the aid that it belongs to.
    Marks marks;   ///< In the order of painting, which is also that of reading.
    Folio folio = Folio::None;
};

struct Destination {
    int page = 0; ///< From 0.
    QPointF at;
};

struct Booklet {
    QString title;
    QPageLayout paper; ///< In points.
    qreal scale = 1;   ///< Points per unit.
    Theme theme;
    bool isGrey = false; ///< Pictures lose their colours.
    std::vector<Page> pages;
    QHash<QString, Destination> destinations; ///< The target of each Link.
    QStringList remarks;                      ///< What the user should know, in sentences.
    QString unprintable; ///< A sentence, if no font has some of the characters. Nothing is written then.
    QRectF body{};       ///< The part of a page between its margins, head and foot.

    /// In points.
    QSizeF size() const { return paper.fullRectPoints().size(); }
};

/// Called with the progress, from 0 to 1. Returns false to cancel.
using Progress = std::function<bool(double)>;

} // namespace clockmaker::print
