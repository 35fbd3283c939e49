#pragma once

#include <QWidget>

#include <functional>

namespace clockmaker {

class Document;
class Form;

/// A part of a form that is rebuilt only when its shape (a string key) changes, so that the field being typed
/// in survives each edit. It is hidden while it has no fields.
class Section : public QWidget {
    Q_OBJECT

public:
    /// The returned key must change whenever `build` would make different fields.
    using Shape = std::function<QString()>;
    using Builder = std::function<void(Form&)>;

    Section(Document& document, Shape shape, Builder build, QWidget* parent);

    /// Checks the shape again. This happens automatically after each edit.
    void refresh();
    void focusFirstField();
    /// The parent of its present fields.
    QWidget* content() const { return m_content; }

private:
    void rebuild();

    Document& m_document;
    Shape m_shape;
    Builder m_build;
    QString m_builtShape;
    QWidget* m_content = nullptr;
};

/// Gives a widget the keyboard as Tab would, and scrolls to it once it has been laid out.
void focusAndShow(QWidget* widget);
/// The same for the first field in `parent`, or else its first button.
void focusFirstFieldOf(const QWidget* parent);

} // namespace clockmaker
