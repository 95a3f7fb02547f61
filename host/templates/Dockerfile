# Bubble Bay in a container. In a folder with this file and one bubble-bay-VERSION.tgz:
#   docker build -t bubble-bay .
#   docker run -d --restart unless-stopped -p 3001:3001 -v bubble-bay:/data bubble-bay
# Options such as --origin go at the end of that line, and variables in -e.

# workerd needs glibc, so Alpine will not do.
FROM node:24-bookworm-slim

COPY bubble-bay-*.tgz /tmp/bubble-bay.tgz
RUN npm install --global /tmp/bubble-bay.tgz \
    && npm cache clean --force \
    && install -d -o node -g node /data

USER 1000:1000
VOLUME /data
EXPOSE 3001
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:3001/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["bubble-bay", "--listen", "0.0.0.0", "--port", "3001", "--data", "/data"]
