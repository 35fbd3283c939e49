#pragma once

#include "core/formats/export/contents.h"

namespace clockmaker::exporting {

/// A flow as boxes and arrows. Ids are safe in any chart language; words are plain text on one line.
struct Graph {
    struct Node {
        QString id;
        QString words;
        bool isStart = false;
        bool isEnding = false; ///< A row that leads nowhere, or a step that is missing.
    };

    struct Edge {
        QString from;
        QString to;
        QString words;
    };

    QString id;
    QString title;
    QList<Node> nodes;
    QList<Edge> edges;
};

QList<Graph> graphsOf(const Contents& contents);

} // namespace clockmaker::exporting
