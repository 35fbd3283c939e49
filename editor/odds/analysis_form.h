#pragma once

#include "core/compile/compiled_design.h"
#include "core/model/saved_analyses.h"
#include "editor/kit/widgets/button.h"
#include "editor/odds/value_options.h"

#include <QWidget>

class QLineEdit;

namespace clockmaker {

class Form;
struct Assignable;

/// What the user is asking of Odds mode. Only the analysis can be saved.
struct OddsQuestion {
    enum class Comparison { Nothing, BeforeLastEdit, AsOpened, Kept };

    Analysis analysis;
    bool isForecast = false; ///< It starts from the current game.
    Comparison comparison = Comparison::Nothing;
};

/// The fields of a question for Odds mode. Nothing here edits the design.
class AnalysisForm : public QWidget {
    Q_OBJECT

public:
    explicit AnalysisForm(QWidget* parent = nullptr);

    const OddsQuestion& question() const { return m_question; }
    /// Neither emits changed(). `game` is the design of the current game, or null.
    void setDesigns(std::shared_ptr<const CompiledDesign> design, std::shared_ptr<const CompiledDesign> game);
    void setQuestion(const OddsQuestion& question);

    void chooseView(Analysis::View view);
    /// An empty name is a whole game.
    void chooseFlow(const Name& flow, bool isForecast = false);
    /// Offers the answers that a question can be fixed at.
    PickerOptions optionsForAnswer(const Name& question);

signals:
    void changed();
    /// The user wants to keep the current design for later comparison.
    void keepRequested();

private:
    using Edit = std::function<void(const QString&)>;

    const CompiledDesign& compiled() const { return m_question.isForecast ? *m_game : *m_design; }
    Analysis& analysis() { return m_question.analysis; }
    /// Updates the form after a choice that may need different fields.
    void settle();
    void rebuild();

    /// An option that runs `change` and then settle().
    PickerOption option(const QString& title, bool current, const std::function<void()>& change,
                        const QString& group = {});
    QLineEdit* addLine(Form& form, const QString& caption, const QString& text, const QString& placeholder,
                       const Edit& edit);
    static void addPartHeading(Form& form, const QString& title);
    static void addChoice(Form& form, const QString& caption, const QString& present,
                          const PickerOptions& options);
    static void addOptionButton(Form& form, const PickerOption& option, Button::Look look,
                                const QString& icon);

    // In analysis_form_values.cpp
    void addStartingValues(Form& form);
    void addStartingValue(Form& form, const Assignable& value, const Assignment& target);
    /// Chooses the record whose column `target` sets.
    void addRecordChoice(Form& form, const QString& caption, const Assignment& target,
                         const LiteralReceiver& change);
    void addFixedAnswers(Form& form);

    // In analysis_form_parts.cpp
    void addScenario(Form& form);
    void addSplit(Form& form);
    void addCounted(Form& form);
    PickerOptions measureOptions();
    void addMeasure(Form& form);
    void addSweep(Form& form);
    void addDice(Form& form);
    void addMethod(Form& form);
    template <class Number>
    void addNumber(Form& form, const QString& caption, std::optional<Number> Analysis::* member,
                   const QString& placeholder);

    OddsQuestion m_question;
    Expression m_measureSetAside; ///< The measure for Records while another view is shown, and vice versa.
    std::shared_ptr<const CompiledDesign> m_design;
    std::shared_ptr<const CompiledDesign> m_game;
};

} // namespace clockmaker
