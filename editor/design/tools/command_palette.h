#pragma once

#include "editor/kit/widgets/result_list.h"

#include <functional>

class QLineEdit;

namespace clockmaker {

class Document;

/// A popup in which a few typed letters find a command, a step or a part. It deletes itself when it closes.
class CommandPalette : public QWidget {
    Q_OBJECT

public:
    /// Offers the enabled actions of `window` and of the displayed widgets in it, and the places of
    /// `document`, which may be null.
    CommandPalette(QWidget* window, Document* document);

signals:
    /// Just before a step or a part is revealed.
    void placeChosen();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Command {
        ResultLine line;
        std::function<void()> run;
    };

    void offerActions(const QList<QAction*>& actions, const QString& menuTitle, QSet<QAction*>& seen);
    void offerPlaces(Document& document);
    void filter();
    void runCurrent();

    QLineEdit* m_field;
    ResultList* m_list;
    QList<Command> m_commands;
    QList<qsizetype> m_shown; ///< Indices of m_commands.
};

} // namespace clockmaker
