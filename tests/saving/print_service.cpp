#include "tests/saving/print_service.h"

#include <QFile>

#include <cups/cups.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <vector>

namespace clockmaker::testing {
namespace {

constexpr int pollMilliseconds = 20;
constexpr std::size_t bufferSize = 4096;

void describePrinter(ipp_t* response)
{
    ippAddString(response, IPP_TAG_PRINTER, IPP_TAG_NAME, "printer-name", nullptr, "StandIn");
    ippAddString(response, IPP_TAG_PRINTER, IPP_TAG_URI, "printer-uri-supported", nullptr,
                 "ipp://localhost/printers/StandIn");
    ippAddInteger(response, IPP_TAG_PRINTER, IPP_TAG_ENUM, "printer-type", CUPS_PRINTER_COPIES);
    ippAddInteger(response, IPP_TAG_PRINTER, IPP_TAG_ENUM, "printer-state", IPP_PSTATE_IDLE);
}

QMap<QString, QString> attributesOf(ipp_t* request)
{
    QMap<QString, QString> attributes;
    std::array<char, bufferSize> value{};
    for (ipp_attribute_t* each = ippFirstAttribute(request); each; each = ippNextAttribute(request)) {
        ippAttributeString(each, value.data(), value.size());
        attributes.insert(ippGetName(each), value.data());
    }
    return attributes;
}

} // namespace

class PrintService::Connection {
public:
    Connection(PrintService& service, http_t* http) : m_service(service), m_http(http, httpClose) {}

    void serve()
    {
        while (!m_service.m_stopping) {
            if (httpWait(m_http.get(), pollMilliseconds) && !answerRequest())
                return;
        }
    }

private:
    /// Returns false when the connection has ended.
    bool answerRequest()
    {
        http_t* http = m_http.get();
        std::array<char, bufferSize> buffer{};
        const http_state_t method = httpReadRequest(http, buffer.data(), buffer.size());
        if (method == HTTP_STATE_WAITING || method == HTTP_STATE_ERROR)
            return method == HTTP_STATE_WAITING;
        while (httpUpdate(http) == HTTP_STATUS_CONTINUE) {
        }
        if (method != HTTP_STATE_POST) {
            httpClearFields(http);
            httpSetField(http, HTTP_FIELD_CONTENT_LENGTH, "0");
            return httpWriteResponse(http, HTTP_STATUS_NOT_FOUND) == 0;
        }
        if (httpGetExpect(http) == HTTP_STATUS_CONTINUE)
            httpWriteResponse(http, HTTP_STATUS_CONTINUE);
        const std::unique_ptr<ipp_t, void (*)(ipp_t*)> request(ippNew(), ippDelete);
        for (ipp_state_t state = IPP_STATE_IDLE; state != IPP_STATE_DATA;
             state = ippRead(http, request.get())) {
            if (state == IPP_STATE_ERROR)
                return false;
        }
        QByteArray document;
        while (httpGetState(http) == HTTP_STATE_POST_RECV) {
            const ssize_t size = httpRead2(http, buffer.data(), buffer.size());
            if (size <= 0)
                break;
            document.append(buffer.data(), size);
        }
        const std::unique_ptr<ipp_t, void (*)(ipp_t*)> response(ippNewResponse(request.get()), ippDelete);
        perform(request.get(), document, response.get());
        httpClearFields(http);
        httpSetField(http, HTTP_FIELD_CONTENT_TYPE, "application/ipp");
        httpSetLength(http, ippLength(response.get()));
        return httpWriteResponse(http, HTTP_STATUS_OK) == 0 &&
               ippWrite(http, response.get()) == IPP_STATE_DATA && httpFlushWrite(http) >= 0;
    }

    void perform(ipp_t* request, const QByteArray& document, ipp_t* response)
    {
        const QMutexLocker locked(&m_service.m_mutex);
        const ipp_op_t operation = ippGetOperation(request);
        if (operation == IPP_OP_CREATE_JOB && m_service.m_refusing) {
            ippSetStatusCode(response, IPP_STATUS_ERROR_NOT_ACCEPTING_JOBS);
            ippAddString(response, IPP_TAG_OPERATION, IPP_TAG_TEXT, "status-message", nullptr,
                         "Out to lunch.");
        } else if (operation == IPP_OP_CREATE_JOB) {
            m_service.m_jobs << Job{attributesOf(request)};
            ippAddInteger(response, IPP_TAG_JOB, IPP_TAG_INTEGER, "job-id", 1);
        } else if (operation == IPP_OP_SEND_DOCUMENT) {
            m_service.m_jobs.last().document = document;
        } else {
            describePrinter(response);
        }
    }

    PrintService& m_service;
    std::unique_ptr<http_t, void (*)(http_t*)> m_http;
};

PrintService::PrintService()
{
    const QByteArray path = QFile::encodeName(m_folder.filePath("cups"));
    qputenv("CUPS_SERVER", path);
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + QFile::encodeName(m_folder.filePath("no-bus")));
    http_addrlist_t* address = httpAddrGetList(path.constData(), AF_LOCAL, nullptr);
    m_socket = httpAddrListen(&address->addr, 0);
    httpAddrFreeList(address);
    m_thread = std::thread(&PrintService::listen, this);
}

PrintService::~PrintService()
{
    m_stopping = true;
    m_thread.join();
    close(m_socket);
}

QList<PrintService::Job> PrintService::takeJobs()
{
    const QMutexLocker locked(&m_mutex);
    return std::exchange(m_jobs, {});
}

void PrintService::listen()
{
    std::vector<std::jthread> connections;
    while (!m_stopping) {
        pollfd waiting{m_socket, POLLIN, 0};
        if (poll(&waiting, 1, pollMilliseconds) > 0)
            connections.emplace_back(
                [this, http = httpAcceptConnection(m_socket, 1)] { Connection(*this, http).serve(); });
    }
}

} // namespace clockmaker::testing
