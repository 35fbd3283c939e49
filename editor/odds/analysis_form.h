#pragma once

#include "core/compile/compiled_design.h"
#include "core/model/saved_analyses.h"
#include "editor/kit/fields/options.h"

#include <QWidget>

class QBoxLayout;

namespace clockmaker {

/// What the user is asking of Odds mode. Only the analysis can be saved.
struct OddsQuestion {
    enum class Comparison { Nothing, BeforeLastEdit, AsOpened, Kept };

    Analysis analysis;
    bool isForecast = false; ///< It starts from the game in hand.
    Comparison comparison = Comparison::Nothing;
};

/// The fields of a question. They are tried out freely: nothing here edits the design.
class AnalysisForm : public QWidget {
    Q_OBJECT

public:
    explicit AnalysisForm(QWidget* parent = nullptr);

    const OddsQuestion& question() const { return m_question; }
    /// Neither emits changed(). `game` is the design of the game in hand, or null.
    void setDesigns(std::shared_ptr<const CompiledDesign> design, std::shared_ptr<const CompiledDesign> game);
    void setQuestion(const OddsQuestion& question);

    void chooseView(Analysis::View view);
    /// An empty name is a whole game.
    void chooseFlow(const Name& flow, bool isForecast = false);

signals:
    void changed();
    /// The design as it is now is to be kept for comparing with.
    void keepRequested();

private:
    using Edit = std::function<void(const QString&)>;

    const CompiledDesign& compiled() const { return m_question.isForecast ? *m_game : *m_design; }
    Analysis& analysis() { return m_question.analysis; }
    /// After a choice that may call for other fields.
    void settle();
    void rebuild();

    // In analysis_form_parts.cpp
    void addScenario();
    void addStartingValues();
    void addStartingValue(const ValueSymbol& value, bool isParameter);
    void addMeasure();
    void addSweep();
    void addDice();
    void addMethod();

    void addHeading(const QString& title);
    void addRow(const QWidgetList& fields);
    /// Each gives a field under its caption.
    QWidget* picker(const QString& caption, const QString& present, const OptionSource& options);
    QWidget* line(const QString& caption, const QString& text, const QString& placeholder, const Edit& edit,
                  const QString& pattern = {});
    template <class Number>
    QWidget* number(const QString& caption, std::optional<Number> Analysis::* member,
                    const QString& placeholder);
    /// Choosing it does `change`, and settles.
    Option option(const QString& title, bool current, const std::function<void()>& change,
                  const QString& group = {});
    QWidget* removable(QWidget* field, const QString& title, const std::function<void()>& remove);

    OddsQuestion m_question;
    Expression m_measureSetAside; ///< A sheet's while another view is on show, and the other way round.
    std::shared_ptr<const CompiledDesign> m_design;
    std::shared_ptr<const CompiledDesign> m_game;
    QBoxLayout* m_column;
};

} // namespace clockmaker
