#pragma once

#include "editor/kit/fields/form.h"

/// The page of each kind of part. `first` is the card that holds its title, and more cards go on `page`.
namespace clockmaker {

void addSettingPage(Form& page, Form& first, const Binding<Variable>& setting);
void addVariablePage(Form& page, Form& first, const Binding<Variable>& variable);
void addListPage(Form& page, Form& first, const Binding<NameList>& list);
void addFormulaPage(Form& page, Form& first, const Binding<Formula>& formula);
void addLookupPage(Form& page, Form& first, const Binding<LookupTable>& lookup);

void addQuestionPage(Form& page, Form& first, const Binding<Question>& question);
void addEventPage(Form& page, Form& first, const Binding<Event>& event);

void addSheetPage(Form& page, Form& first, const Binding<Sheet>& sheet);
void addDeckPage(Form& page, Form& first, const Binding<Deck>& deck);

void addClockPage(Form& page, Form& first, const Binding<Clock>& clock);
void addActionPage(Form& page, Form& first, const Binding<Action>& action);
void addTriggerPage(Form& page, Form& first, const Binding<Trigger>& trigger);

void addWorkedExamplePage(Form& page, Form& first, const Binding<WorkedExample>& example);

/// What the checker says of the part as a whole, such as a record that breaks a rule.
void addPartTrouble(Form& form, ItemId part);

} // namespace clockmaker
