#pragma once

#include "core/model/place.h"
#include "editor/kit/fields/picker_options.h"

#include <QTextEdit>

class QCompleter;

namespace clockmaker {

/// Plain text that wraps, in a box that grows to hold it.
class TextBox : public QTextEdit {
    Q_OBJECT

public:
    /// One paragraph: Enter adds no line, and pasted lines are joined.
    enum class Lines { One, Many };

    explicit TextBox(Lines lines, QWidget* parent = nullptr);

    /// Leaves the cursor where it is, and emits nothing.
    void showText(const QString& text);
    /// Underlines the word at fault. With no span, it takes the mark away.
    void mark(std::optional<Span> span);

    /// Puts a button for a picker at the right, which Alt+Down also opens.
    void setPicker(const QString& title, const QString& icon, OptionSource options);
    void openPicker();
    /// Completes these words: anywhere in a one-line box, or between braces in a multi-line box.
    void setCompletions(std::function<QStringList()> words);

signals:
    void edited(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void fitHeight();
    QString begunWord() const;
    void offerCompletions();
    void complete(const QString& word);

    Lines m_lines;
    bool m_showing = false;
    OptionSource m_options;
    QWidget* m_pickerButton = nullptr;
    std::function<QStringList()> m_words;
    QCompleter* m_completer = nullptr; ///< Created at the first keystroke after each gain of focus.
};

} // namespace clockmaker
