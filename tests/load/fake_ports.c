// Stands in for libserialport, so that no test sees the computer's real ports. FAKE_PORTS lists
// them, a line each: "PATH VID:PID MAKER PRODUCT SERIAL", or the path alone for one that is not
// USB. As on macOS, termios refuses a fast rate here; one that the library sets is printed.
#include <libserialport.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>

enum { MOST_PORTS = 8 };

struct sp_port {
    char *path, *maker, *product, *serial;
    unsigned vendor_id, product_id;
    int fields;
};

enum sp_return sp_list_ports(struct sp_port ***list) {
    static struct sp_port ports[MOST_PORTS], *pointers[MOST_PORTS + 1];
    char *rest = getenv("FAKE_PORTS");
    for (int i = 0; i < MOST_PORTS && rest && *rest; i++) {
        struct sp_port *port = pointers[i] = &ports[i];
        port->fields =
            sscanf(strsep(&rest, "\n"), "%ms %x:%x %ms %ms %ms", &port->path, &port->vendor_id,
                   &port->product_id, &port->maker, &port->product, &port->serial);
    }
    *list = pointers;
    return SP_OK;
}

void sp_free_port_list(struct sp_port **ports) {
    (void)ports;
}

enum sp_transport sp_get_port_transport(const struct sp_port *port) {
    return port->fields > 1 ? SP_TRANSPORT_USB : SP_TRANSPORT_NATIVE;
}

enum sp_return sp_get_port_usb_vid_pid(const struct sp_port *port, int *usb_vid, int *usb_pid) {
    *usb_vid = (int)port->vendor_id;
    *usb_pid = (int)port->product_id;
    return port->fields > 1 ? SP_OK : SP_ERR_ARG;
}

char *sp_get_port_name(const struct sp_port *port) {
    return port->path;
}

char *sp_get_port_usb_manufacturer(const struct sp_port *port) {
    return port->maker;
}

char *sp_get_port_usb_product(const struct sp_port *port) {
    return port->product;
}

char *sp_get_port_usb_serial(const struct sp_port *port) {
    return port->serial;
}

int cfsetspeed(struct termios *termios_p, speed_t speed) {
    return speed > 230400 ? -1 : cfsetospeed(termios_p, B9600);
}

enum sp_return sp_get_port_by_name(const char *portname, struct sp_port **port_ptr) {
    static struct sp_port port;
    port.path = (char *)portname;
    *port_ptr = &port;
    return SP_OK;
}

// The port is busy at first.
enum sp_return sp_open(struct sp_port *port, enum sp_mode flags) {
    (void)flags;
    return port->fields++ ? SP_OK : SP_ERR_FAIL;
}

enum sp_return sp_set_baudrate(struct sp_port *port, int baudrate) {
    printf("%s at %d\n", port->path, baudrate);
    return baudrate <= 3000000 ? SP_OK : SP_ERR_FAIL;
}

enum sp_return sp_close(struct sp_port *port) {
    (void)port;
    return SP_OK;
}

void sp_free_port(struct sp_port *port) {
    (void)port;
}
