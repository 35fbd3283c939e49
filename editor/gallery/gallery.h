#pragma once

#include "editor/widgets/surface.h"

#include <functional>

class QGridLayout;

namespace clockmaker {

class Button;
class InlineMessage;

/// The first page: recent projects, starters and the examples.
class Gallery : public Surface {
    Q_OBJECT

public:
    explicit Gallery(QWidget* parent = nullptr);

    /// Says why something did not open, with a button for a way out if `remedy` names one.
    void showRefusal(const QString& message, const QString& remedy = {}, std::function<void()> act = {});

signals:
    /// A project, a starter's file or `example:NAME`.
    void fileChosen(const QString& file);
    void emptyDesignRequested();
    void browseRequested();
    void importRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* newHeading();
    QWidget* newStarters();
    QWidget* newExamples();
    void listRecent();

    InlineMessage* m_refusal;
    Button* m_remedy;
    std::function<void()> m_act;
    QGridLayout* m_recent;
    QWidget* m_recentSection;
    bool m_allRecent = false;
};

} // namespace clockmaker
