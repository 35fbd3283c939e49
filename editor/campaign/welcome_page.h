#pragma once

#include <QWidget>

namespace clockmaker {
class Button;
class Label;
struct Design;
} // namespace clockmaker

namespace clockmaker::campaign {

/// Shown in Campaign mode until there is both a dashboard and a game.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(QAction* newCampaign, QAction* arrange, QWidget* parent = nullptr);

    void present(const Design& design, bool hasGame);

private:
    Label* m_title;
    Label* m_words;
    Label* m_credit;
    Button* m_begin;
    Button* m_arrange;
};

} // namespace clockmaker::campaign
