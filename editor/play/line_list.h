#pragma once

#include "editor/kit/game/passage_labels.h"

#include <QListView>

namespace clockmaker {

/// A list of short lines, each with a mark and a secondary line, under optional headings. Long ones wrap.
class LineList : public QListView {
    Q_OBJECT

public:
    struct Line {
        QString text;
        QString detail{};
        std::optional<PassageMark> mark{};
        bool isHeading = false;
        qint64 key = -1; ///< An id that the list's owner chooses.

        bool operator==(const Line&) const = default;
    };

    explicit LineList(QWidget* parent = nullptr);

    void setLines(const QList<Line>& lines);
    /// -1 for an invalid index.
    qint64 keyAt(const QModelIndex& index) const;
    /// From now on it is as tall as its lines, and does not scroll.
    void growWithLines();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;
    class Painter;

    void fitHeight();

    Model* m_model;
    bool m_grows = false;
};

} // namespace clockmaker
