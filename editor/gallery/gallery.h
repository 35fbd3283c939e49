#pragma once

#include "editor/kit/widgets/surface.h"

#include <functional>

class QGridLayout;

namespace clockmaker {

class Button;
class InlineMessage;
struct RecentProject;

/// The first page: recent projects, starters and the examples.
class Gallery : public Surface {
    Q_OBJECT

public:
    explicit Gallery(QWidget* parent = nullptr);

    /// Shows why something did not open, with a button labelled `remedy` that runs `act`, if they are given.
    void showRefusal(const QString& message, const QString& remedy = {},
                     const std::function<void()>& act = {});
    /// Also called whenever the gallery is shown.
    void listRecent();

signals:
    /// A project, a starter's file or `example:NAME`.
    void fileChosen(const QString& file);
    /// Only for an unnamed project.
    void discardRequested(const QString& path, const QString& title);
    void emptyDesignRequested();
    void browseRequested();
    void importRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* newHeading();
    QWidget* newStarters();
    QWidget* newExamples();
    QWidget* newRecentCard(const RecentProject& project);

    InlineMessage* m_refusal;
    Button* m_remedy;
    QGridLayout* m_recent;
    QWidget* m_recentSection;
    bool m_allRecent = false;
};

} // namespace clockmaker
