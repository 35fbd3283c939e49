#include "core/formats/text_form/yaml_parser.h"

#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/formats/text_form/yaml_keys.h"

#include <QHash>
#include <QSet>
#include <QStringDecoder>
#include <QVarLengthArray>

#include <yaml.h>

namespace clockmaker {
namespace {

QString fromYaml(const yaml_char_t* name)
{
    return QString::fromUtf8(reinterpret_cast<const char*>(name));
}

/// Builds the tree from libyaml's events. It throws Error, which parseYaml() catches.
class TreeBuilder {
public:
    TreeBuilder(QByteArray text, YamlMemory& memory) : m_input(std::move(text)), m_allocator(&memory)
    {
        yaml_parser_initialize(&m_parser);
        yaml_parser_set_input_string(&m_parser, reinterpret_cast<const yaml_char_t*>(m_input.constData()),
                                     static_cast<std::size_t>(m_input.size()));
    }
    ~TreeBuilder()
    {
        yaml_event_delete(&m_event);
        yaml_parser_delete(&m_parser);
    }
    Q_DISABLE_COPY_MOVE(TreeBuilder)

    YamlNode document()
    {
        YamlNode root;
        while (advance() != YAML_STREAM_END_EVENT) {
            if (m_event.type != YAML_DOCUMENT_START_EVENT)
                continue;
            advance();
            YamlNode next = node(0);
            if (next.kind != YamlNode::Kind::Nothing && root.kind != YamlNode::Kind::Nothing)
                throw Error{
                    Tr::tr("A second document begins here, but a file holds one design."), {}, next.line};
            if (next.kind != YamlNode::Kind::Nothing)
                root = next;
        }
        return root;
    }

private:
    using Children = QVarLengthArray<YamlNode, 16>;

    struct Size {
        qsizetype nodes = 0;
        qsizetype letters = 0;
    };
    struct Anchored {
        YamlNode node;
        Size size;
        int height = 0;
    };

    Error errorHere(const QString& message) const
    {
        return {message,
                {},
                static_cast<int>(m_event.start_mark.line) + 1,
                static_cast<int>(m_event.start_mark.column) + 1};
    }

    Error syntaxError() const
    {
        if (m_parser.error == YAML_READER_ERROR) {
            const QByteArray before = m_input.left(static_cast<qsizetype>(m_parser.problem_offset));
            return {Tr::tr("This is not a text file: it holds a control character."),
                    {},
                    static_cast<int>(before.count('\n')) + 1};
        }
        QString cause = QString::fromUtf8(m_parser.problem);
        if (m_parser.context)
            cause = Tr::tr("%1 (%2 that begins on line %3)")
                        .arg(cause, QString::fromUtf8(m_parser.context),
                             QString::number(m_parser.context_mark.line + 1));
        return {
            Tr::tr("This is not valid YAML: %1. Indent with spaces, and put quotes round text that holds a "
                   "colon or a brace.")
                .arg(cause),
            {},
            static_cast<int>(m_parser.problem_mark.line) + 1,
            static_cast<int>(m_parser.problem_mark.column) + 1};
    }

    yaml_event_type_t advance()
    {
        yaml_event_delete(&m_event);
        if (yaml_parser_parse(&m_parser, &m_event) == 0)
            throw syntaxError();
        return m_event.type;
    }

    void grow(Size size, int depth)
    {
        m_size = {m_size.nodes + size.nodes, m_size.letters + size.letters};
        m_deepest = std::max(m_deepest, depth);
        if (depth > maxYamlDepth)
            throw errorHere(Tr::tr("Lists and maps are nested more than %1 deep.").arg(maxYamlDepth));
        if (m_size.nodes > maxYamlNodes || m_size.letters > maxTextFileBytes)
            throw errorHere(
                Tr::tr("With its aliases written out, the file holds more than %L1 values or %2 MB.")
                    .arg(maxYamlNodes)
                    .arg(maxTextFileBytes / 1024 / 1024));
    }

    YamlNode alias(int depth)
    {
        const QString name = fromYaml(m_event.data.alias.anchor);
        const auto found = m_anchors.constFind(name);
        if (found == m_anchors.cend())
            throw errorHere(
                Tr::tr("No anchor “%1” comes before this alias. Put quotes round text that begins "
                       "with an asterisk.")
                    .arg(name));
        grow(found->size, depth + found->height);
        return found->node;
    }

    QStringView scalarText()
    {
        const auto& scalar = m_event.data.scalar;
        auto* const letters = m_allocator.allocate_object<QChar>(scalar.length);
        const QByteArrayView bytes(scalar.value, static_cast<qsizetype>(scalar.length));
        return {letters, m_decoder.appendToBuffer(letters, bytes)};
    }

    std::span<const YamlNode> kept(const Children& children)
    {
        const std::span nodes(m_allocator.allocate_object<YamlNode>(children.size()), children.size());
        std::ranges::uninitialized_copy(children, nodes);
        return nodes;
    }

    std::span<const YamlNode> items(int depth)
    {
        Children children;
        while (advance() != YAML_SEQUENCE_END_EVENT)
            children << node(depth + 1);
        return kept(children);
    }

    std::span<const YamlNode> entries(int depth)
    {
        Children children;
        QSet<QStringView> keys;
        while (advance() != YAML_MAPPING_END_EVENT) {
            const YamlNode key = node(depth + 1, true);
            if (key.isCollection())
                refuseNode(
                    key, Tr::tr("A key must be plain text. Put quotes round text that begins with a brace."));
            if (keys.contains(key.text))
                throw errorHere(Tr::tr("The key “%1” is given twice.").arg(key.text));
            keys.insert(key.text);
            advance();
            YamlNode value = node(depth + 1);
            value.key = key.text;
            value.line = key.line;
            value.column = key.column;
            children << value;
        }
        return kept(children);
    }

    /// The value that begins at the current event.
    YamlNode node(int depth, bool isKey = false)
    {
        if (m_event.type == YAML_ALIAS_EVENT)
            return alias(depth);
        const Size before = m_size;
        const int deepestBefore = std::exchange(m_deepest, depth);
        grow({.nodes = 1}, depth);
        const Error place = errorHere({});
        YamlNode result{.line = place.line, .column = place.column};
        QString anchor;
        if (m_event.type == YAML_SCALAR_EVENT) {
            const auto& scalar = m_event.data.scalar;
            anchor = fromYaml(scalar.anchor);
            result.text = scalarText();
            result.plain = scalar.style == YAML_PLAIN_SCALAR_STYLE && !scalar.tag;
            if (!isKey && result.plain && (result.text == u"null" || result.text == u"~"))
                result.text = {};
            if (!result.plain || !result.text.isEmpty())
                result.kind = YamlNode::Kind::Scalar;
            if (scalar.tag && fromYaml(scalar.tag) != YAML_STR_TAG)
                throw errorHere(Tr::tr("Put quotes round text that begins with an exclamation mark."));
            grow({.letters = result.text.size()}, depth);
        } else if (m_event.type == YAML_SEQUENCE_START_EVENT) {
            anchor = fromYaml(m_event.data.sequence_start.anchor);
            result.kind = YamlNode::Kind::List;
            result.children = items(depth);
        } else {
            anchor = fromYaml(m_event.data.mapping_start.anchor);
            result.kind = YamlNode::Kind::Map;
            result.children = entries(depth);
        }
        if (!anchor.isEmpty()) {
            const Size size{m_size.nodes - before.nodes, m_size.letters - before.letters};
            m_anchors.insert(anchor, {result, size, m_deepest - depth});
        }
        m_deepest = std::max(m_deepest, deepestBefore);
        return result;
    }

    QByteArray m_input;
    std::pmr::polymorphic_allocator<> m_allocator;
    /// Inside a scalar, a byte order mark is content.
    QStringDecoder m_decoder{QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom};
    yaml_parser_t m_parser{};
    yaml_event_t m_event{};
    QHash<QString, Anchored> m_anchors;
    Size m_size;
    int m_deepest = 0;
};

} // namespace

const YamlNode* YamlNode::find(const char* name) const
{
    const auto found = std::ranges::find_if(
        children, [wanted = QLatin1String(name)](const YamlNode& child) { return child.key == wanted; });
    return found == children.end() ? nullptr : &*found;
}

Result<YamlNode> parseYaml(const QByteArray& text, YamlMemory& memory)
{
    try {
        // A line end that was converted for Windows twice is still one line end.
        return TreeBuilder(QByteArray(text).replace("\r\r\n", "\n"), memory).document();
    } catch (const Error& error) {
        return error;
    }
}

} // namespace clockmaker
