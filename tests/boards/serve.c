// serve FILE: a web server on the loopback address that prints its port, then answers every request
// with the bytes that FILE then holds, headers and all, and prints a line for it.
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

int main(int argc, char **argv) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (argc != 2 || listener < 0 || bind(listener, (struct sockaddr *)&address, size) != 0 ||
        listen(listener, 4) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &size) != 0) {
        perror("serve FILE");
        return 1;
    }
    signal(SIGPIPE, SIG_IGN);
    setlinebuf(stdout);
    printf("%d\n", ntohs(address.sin_port));

    for (int client; (client = accept(listener, NULL, NULL)) >= 0; close(client)) {
        char bytes[4096];
        ssize_t count = read(client, bytes, sizeof bytes);
        puts("request");
        int file = open(argv[1], O_RDONLY);
        if (file < 0) {
            continue;
        }
        while (count > 0 && (count = read(file, bytes, sizeof bytes)) > 0) {
            count = write(client, bytes, (size_t)count);
        }
        close(file);
    }
    return 1;
}
